// The work in hand. It lives in the page's history entry, so nothing goes into storage.
import { keep, kept } from "../page/keeping.js";
import { BLANK, isBlank, make } from "./draft.js";

// Photos make a draft slow to copy, so it is kept once typing pauses.
const PAUSE_MS = 400;
const MOST_UNDONE = 5;

export class Work {
  /** @type {Draft} */
  draft = kept("maker")?.draft ?? BLANK;
  /** @type {Draft[]} What Undo brings back, last first. */
  earlier = kept("maker")?.earlier ?? [];
  /** Whether the draft has changed since it was last replaced. */
  #edited = Boolean(kept("maker")?.edited);
  #unsaved = Boolean(kept("maker")?.unsaved);
  /** @type {(() => void)[]} */
  #watchers = [];
  #timer = 0;

  /** @param {MakerData} data */
  constructor(data) {
    this.data = data;
    this.made = make(this.draft, data);
    addEventListener("beforeunload", (event) => {
      this.keep();
      if (!this.#unsaved || isBlank(this.draft)) return;
      event.preventDefault();
      event.returnValue = true;
    });
    // iOS has no beforeunload, and may drop a tab that is out of sight.
    addEventListener("focusout", () => this.#timer && this.keep());
    document.addEventListener("visibilitychange", () => this.#timer && this.keep());
  }

  /** Calls now, and after every change. @param {() => void} watcher */
  watch(watcher) {
    this.#watchers.push(watcher);
    watcher();
  }

  /** @param {Partial<Draft>} change */
  edit(change) {
    this.#set({ ...this.draft, ...change }, true, true);
    this.#timer = setTimeout(() => this.keep(), PAUSE_MS);
  }

  /**
   * A change that Undo takes back.
   * @param {Partial<Draft>} change
   * @param {boolean} unsaved Whether closing the page would then lose anything.
   */
  replace(change, unsaved) {
    const draft = { ...this.draft, ...change };
    if (!isBlank(this.draft) && JSON.stringify(draft) !== JSON.stringify(this.draft)) {
      this.earlier = [this.draft, ...this.earlier].slice(0, MOST_UNDONE);
    }
    this.#set(draft, false, unsaved);
    this.keep();
  }

  /** What was typed since is not lost: a second Undo returns to it. */
  undo() {
    const [last, ...rest] = this.earlier;
    if (!last) return;
    this.earlier = this.#edited && !isBlank(this.draft) ? [this.draft, ...rest] : rest;
    this.#set(last, false, true);
    this.keep();
  }

  saved() {
    this.#unsaved = false;
    this.keep();
  }

  keep() {
    clearTimeout(this.#timer);
    this.#timer = 0;
    const { draft, earlier } = this;
    keep("maker", {
      draft,
      earlier: earlier.slice(0, 1),
      edited: this.#edited,
      unsaved: this.#unsaved,
    });
  }

  /** @type {(draft: Draft, edited: boolean, unsaved: boolean) => void} */
  #set(draft, edited, unsaved) {
    clearTimeout(this.#timer);
    [this.draft, this.#edited, this.#unsaved] = [draft, edited, unsaved];
    this.made = make(draft, this.data);
    for (const watcher of this.#watchers) watcher();
  }
}
