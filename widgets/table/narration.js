/**
 * The slots that name a seat. `reader` is the seat that is called "you".
 * @type {(names: string[], reader: number, seat: number) => {name: string, you: boolean}}
 */
export const who = (names, reader, seat) => ({ name: names[seat], you: seat === reader });

/** @type {(voice: Voice, names: string[], reader: number, event: Draw) => string[]} */
function drawn(voice, names, reader, { drawer, source, card, partner, skipped }) {
  const slots = { ...who(names, reader, drawer), source: names[source] };
  const skips = skipped.length ? [voice.say("table.skips", { count: skipped.length })] : [];
  if (!card) return [...skips, voice.say("table.takes-unseen", slots)];
  return [
    ...skips,
    voice.say("table.takes", { ...slots, "from-you": source === reader, card: voice.the(card) }),
    partner
      ? voice.say("table.pairs", { partner: voice.the(partner) })
      : voice.say("table.stays", slots),
  ];
}

/**
 * What happened in a frame, or "" if it is a pause for the reader.
 * @type {(voice: Voice, names: string[], frame: Frame, reader?: number) => string}
 */
export function narrate(voice, names, { phase, view, event, opening }, reader = view.seat) {
  /** @param {number} seat */
  const out = (seat) => voice.say("table.out", who(names, reader, seat));
  if (event) return [...drawn(voice, names, reader, event), ...event.out.map(out)].join(" ");
  if (opening) {
    return opening
      .flatMap((pairs, seat) => [
        voice.say("table.opening", { ...who(names, reader, seat), count: pairs.length }),
        ...(view.hands[seat].length ? [] : [out(seat)]),
      ])
      .join(" ");
  }
  if (phase !== "over" || view.keeper === null) return "";
  const card = voice.the(view.hands[view.keeper][0] ?? "");
  const end = voice.say("table.end", { ...who(names, reader, view.keeper), card });
  return view.secret
    ? `${end} ${voice.say("table.secret", { card: voice.the(view.secret) })}`
    : end;
}
