import { h, one, setText, updateChildren } from "../page/dom.js";

/** @type {(row: HTMLElement, voice: Voice, pairs: Pair[], newest?: boolean) => void} */
export function showPairs(row, voice, pairs, newest = false) {
  updateChildren(row, pairs.map(String), (place) => {
    const [first, second] = pairs[place].map(voice.the);
    const label = voice.say("table-pair", { first, second, newest });
    const cards = pairs[place].map((card) => voice.draw(card));
    return h("span", { class: "om-pair", role: "img", "aria-label": label }, ...cards);
  });
}

/** On the felt: the newest pair, and how many are under it. @type {(pile: HTMLElement, voice: Voice, down: Pair[], earlier?: number) => void} */
export function showPile(pile, voice, down, earlier = 0) {
  showPairs(one(pile, "span"), voice, down.slice(earlier).slice(-1), true);
  setText(one(pile, "small"), voice.say("table-pairs-down", { count: down.length }));
}
