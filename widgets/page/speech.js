// Reading aloud. It is on or off for the whole page, however many buttons the page has.

import { keep, kept } from "./keeping.js";
import { bestVoice } from "./voices.js";

const LOOKS_FOR_A_VOICE = 20;
const POLL_MS = 250;
// Slower than any real voice, for those that never report that they have finished.
const LONGEST_MS_A_LETTER = 200;

/** @type {Set<HTMLElement>} */
const buttons = new Set();
let finish = () => {};

const deviceVoice = () =>
  bestVoice(
    window.speechSynthesis?.getVoices() ?? [],
    document.documentElement.lang || "en",
    navigator.languages,
  );

/** The list may be empty at first, and `voiceschanged` may never fire. */
const voiceFound = new Promise((resolve) => {
  const synthesis = window.speechSynthesis;
  /** @param {number} looksLeft */
  function look(looksLeft) {
    if (deviceVoice()) resolve(undefined);
    else if (looksLeft) setTimeout(look, POLL_MS, looksLeft - 1);
  }
  // Before iOS 16 it is not an event target.
  synthesis?.addEventListener?.("voiceschanged", () => look(0));
  if (synthesis) setTimeout(look, 0, LOOKS_FOR_A_VOICE);
});

export const isReadingAloud = () => Boolean(kept("reading"));

/** Stops whatever is being said. */
export const hush = () => finish();

/**
 * Says the text in place of whatever was being said, if reading aloud is on.
 * @type {(text: string) => Promise<void>} Settles when it has been said or cut short.
 */
export function speak(text) {
  hush();
  const voice = isReadingAloud() && text && deviceVoice();
  if (!voice) return Promise.resolve();
  const utterance = new SpeechSynthesisUtterance(text);
  utterance.voice = voice;
  utterance.lang = voice.lang;
  return new Promise((resolve) => {
    let msLeft = (text.length + 10) * LONGEST_MS_A_LETTER;
    const watch = setInterval(() => {
      msLeft -= POLL_MS;
      if (msLeft < 0 || !(speechSynthesis.speaking || speechSynthesis.pending)) finish();
    }, POLL_MS);
    finish = () => {
      finish = () => {};
      utterance.onend = utterance.onerror = null;
      clearInterval(watch);
      speechSynthesis.cancel();
      resolve();
    };
    utterance.onend = utterance.onerror = finish;
    speechSynthesis.speak(utterance);
  });
}

/**
 * Makes a hidden button the Read aloud switch, and shows it if the device has a voice.
 * @param {HTMLElement} button
 * @param {() => void} sayNow Must `speak` at once, because iOS starts speaking only inside a tap.
 */
export function offerReadAloud(button, sayNow) {
  buttons.add(button);
  button.setAttribute("aria-pressed", `${isReadingAloud()}`);
  voiceFound.then(() => button.removeAttribute("hidden"));
  button.addEventListener("click", () => {
    const reading = !isReadingAloud();
    keep("reading", reading);
    for (const each of buttons) each.setAttribute("aria-pressed", `${reading}`);
    if (reading) sayNow();
    else hush();
  });
}

// Otherwise the voice talks on over the next page.
addEventListener("pagehide", hush);
