// The message for each fault and note, and the part of the page where a fault is shown.
import { isolated } from "../ports/direction.js";

/** @type {Record<string, [id: string, place?: string]>} */
const REMARKS = {
  "read-title": ["maker-read-title"],
  "read-subtitle": ["maker-left-out"],
  "read-total": ["maker-left-out"],
  "skipped-numbers": ["maker-column-left-out"],
  "skipped-notes": ["maker-column-left-out"],
  "read-group": ["maker-read-group"],
  "read-markup": ["maker-read-markup"],
  "other-lines": ["maker-unlike"],
  "separator-unused": ["maker-between-unused"],
  "no-first-card": ["maker-no-partner"],
  "no-second-card": ["maker-no-partner"],
  "second-column": ["maker-second-card"],
  "third-column": ["maker-third-card"],
  "bad-quotes": ["maker-bad-quotes"],
  "unknown-column": ["maker-no-column"],
  "card-too-long": ["maker-too-long"],
  "picture-missing": ["maker-no-picture"],
  "too-many-pairs": ["maker-too-many"],
  "too-many-cells": ["maker-too-many"],
  "one-group": ["maker-one-group"],
  "too-few-pairs": ["maker-too-few", "summary"],
  "no-odd-card": ["maker-no-odd-card", "pack"],
  "many-odd-cards": ["maker-many-odd-cards", "pack"],
  "too-many-out": ["maker-too-many-out", "pack"],
  "too-few-cards": ["maker-too-few-cards", "players"],
  "two-winners": ["maker-two-winners", "first_out"],
  "odd-face-in-pack": ["maker-odd-in-pack", "face"],
  "house-limit": ["maker-house-limit", "house"],
  newer: ["maker-newer"],
  "past-limits": ["maker-past-limits"],
};
const MOST_QUOTED = 60;

/** @param {Remark} fault */
export const placeOf = ({ name }) => REMARKS[name][1] ?? "list";

/** @type {(text: Said | undefined, data: MakerData) => string} Short enough for a message. */
export function quote(text, data) {
  const letters = [...`${text ?? ""}`];
  return isolated(
    letters.slice(0, MOST_QUOTED).join("") + (letters[MOST_QUOTED] ? "…" : ""),
    data.direction,
  );
}

/** @type {(desk: Desk, remark: Remark) => string} Nothing, for a note that a control stands for. */
export function inWords({ say, data }, { name, details }) {
  return name in REMARKS
    ? say(REMARKS[name][0], { ...details, text: quote(details.text, data) })
    : "";
}

/** @type {(desk: Desk, fault: Remark) => string} */
export function faultInWords(desk, fault) {
  const said = inWords(desk, fault);
  return fault.line ? desk.say("maker-at-line", { line: fault.line, fault: said }) : said;
}
