/**
 * What is true of one draw of an ending, in which the reader has seat 0.
 * @type {(event: Draw, first: boolean, oddKind: boolean) => Record<string, boolean>}
 */
export const momentOf = (event, first, oddKind) => ({
  first,
  "you-draw": event.drawer === 0,
  "from-you": event.source === 0,
  pairs: !!event.partner,
  stays: !event.partner,
  "odd-kind": oddKind,
  "drawer-out": event.out.includes(event.drawer),
  "source-out": event.out.includes(event.source),
  skips: event.skipped.length > 0,
  "goes-on": !event.last,
  ends: event.last,
});
