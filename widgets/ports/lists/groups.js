// Rows that share a face form one group, in which any two cards pair.
import { oneLine, remark } from "./model.js";

/** The same text for cells that nobody could tell apart on a card. @param {string} cell */
export const asPrinted = (cell) => oneLine(cell.normalize("NFC"));

/**
 * The cells of each group, in the order of their first rows, and a note on each that joins rows.
 * @type {(matches: Match[], faceOf?: (cell: string) => string) => {groups: string[][], notes: Remark[]}}
 */
export function joinShared(matches, faceOf = asPrinted) {
  let leaders = matches.map((_, at) => at);
  const [firstWith, shared] = [new Map(), new Map()];
  for (const [at, match] of matches.entries()) {
    for (const cell of match.cards) {
      const face = faceOf(cell);
      if (!firstWith.has(face)) firstWith.set(face, at);
      const both = [leaders[firstWith.get(face)], leaders[at]];
      const [kept, joined] = [Math.min(...both), Math.max(...both)];
      if (kept === joined) continue;
      leaders = leaders.map((each) => (each === joined ? kept : each));
      if (!shared.has(kept)) shared.set(kept, cell);
    }
  }
  const firsts = [...new Set(leaders)];
  const groups = firsts.map((first) =>
    matches.filter((_, at) => leaders[at] === first).flatMap((match) => match.cards),
  );
  const notes = firsts.flatMap((first, at) => {
    const details = { text: shared.get(first), count: groups[at].length };
    return shared.has(first) ? remark("read-group", undefined, details) : [];
  });
  return { groups, notes };
}
