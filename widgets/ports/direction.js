// Which way a text runs, as in oldmaid.language.direction.

const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;

/** @param {string} text */
const directions = (text) =>
  text.match(/\p{L}/gu)?.map((letter) => (RIGHT_TO_LEFT.test(letter) ? "rtl" : "ltr")) ?? ["ltr"];

/** @param {string} text */
export const directionOf = (text) => /** @type {"ltr" | "rtl"} */ (directions(text)[0]);

/** @type {(text: string, sentence: string) => string} Keeps its own direction inside a sentence. */
export const isolated = (text, sentence) =>
  text && directions(text).some((each) => each !== sentence) ? `\u2068${text}\u2069` : text;
