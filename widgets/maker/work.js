// The work in hand, and the steps of Undo. It lives in the page's history entry, not in storage.
import { isCarrying, stopCarrying } from "../page/keeping.js";
import { isBlank, make, titleAfter } from "./draft.js";
import { hasUnkeptPhotos, keepWork, keptWork, photosOf } from "./kept.js";

// Photos make the entry slow to write, so it is written once typing pauses.
const PAUSE_MS = 400;
const MOST_UNDONE = 20;

export class Work {
  onKept = () => {};
  /** Whether the draft has changed since it was last replaced. */
  #edited = false;
  #unsaved = false;
  /** Whether the draft is an example with nothing of hers added. */
  #isExample = false;
  /** @type {string[] | undefined} The photos that the browser was last asked to keep. */
  #offered;
  /** @type {(() => void)[]} */
  #watchers = [];
  #timer = 0;

  /** @param {MakerData} data */
  constructor(data) {
    const { drafts, edited = false, unsaved = false, isExample = false } = keptWork();
    this.data = data;
    this.draft = drafts[0];
    /** What Undo brings back, last first. */
    this.earlier = drafts.slice(1);
    [this.#edited, this.#unsaved, this.#isExample] = [edited, unsaved, isExample];
    this.made = make(this.draft, data);
    addEventListener("beforeunload", (event) => {
      this.keep();
      const comesAlong = isCarrying() && !this.isAtRisk;
      if (!this.#unsaved || isBlank(this.draft) || comesAlong) return;
      event.preventDefault();
      event.returnValue = true;
    });
    // iOS has no beforeunload, and may drop a tab that is out of sight.
    for (const type of ["focusout", "visibilitychange"]) {
      document.addEventListener(type, () => this.#timer && this.keep());
    }
  }

  /** Whether a reload would lose photos that are in no saved file. */
  get isAtRisk() {
    return this.#unsaved && hasUnkeptPhotos(this.draft);
  }

  /** Calls now, and after every change. @param {() => void} watcher */
  watch(watcher) {
    this.#watchers.push(watcher);
    watcher();
  }

  /** @param {Partial<Draft>} change */
  edit(change) {
    this.#isExample = false;
    this.#set({ ...this.draft, ...change }, true, true);
    this.#timer = setTimeout(() => this.keep(), PAUSE_MS);
  }

  /** @param {Partial<Choices>} choices */
  choose(choices) {
    this.edit({ choices: { ...this.draft.choices, ...choices } });
  }

  /**
   * A change that Undo takes back.
   * @param {Partial<Draft>} change
   * @param {boolean} unsaved Whether closing the page would then lose anything.
   */
  replace(change, unsaved, isExample = false) {
    const draft = { ...this.draft, ...change };
    // An example that goes whole is a press away, so it takes no step.
    const isHers = !isBlank(this.draft) && !(this.#isExample && "text" in change);
    if (isHers && JSON.stringify(draft) !== JSON.stringify(this.draft)) {
      this.earlier = [this.draft, ...this.earlier].slice(0, MOST_UNDONE);
    }
    this.#isExample = isExample;
    this.#set(draft, false, unsaved);
    this.keep();
  }

  /**
   * Another list in this one's place. What was settled about one says nothing about the next.
   * @type {(text: string, unsaved: boolean) => void}
   */
  relist(text, unsaved) {
    const title = this.#isExample ? "" : titleAfter(this.draft, this.made, text, this.data);
    this.replace({ text, options: {}, title }, unsaved);
  }

  /** What was typed since is not lost: a second Undo returns to it. */
  undo() {
    const [last, ...rest] = this.earlier;
    if (!last) return;
    this.earlier = this.#edited && !isBlank(this.draft) ? [this.draft, ...rest] : rest;
    this.#isExample = false;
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
    const drafts = [this.draft, ...this.earlier];
    const [photos, offered] = [photosOf(drafts), this.#offered];
    // Finding how many there is room for is slow, so the same photos are offered only once.
    const areNew = photos.length !== offered?.length || photos.some((it, at) => it !== offered[at]);
    this.#offered = photos;
    const about = { edited: this.#edited, unsaved: this.#unsaved, isExample: this.#isExample };
    keepWork({ drafts, ...about }, photos, areNew);
    this.onKept();
  }

  /** @type {(draft: Draft, edited: boolean, unsaved: boolean) => void} */
  #set(draft, edited, unsaved) {
    stopCarrying();
    clearTimeout(this.#timer);
    [this.draft, this.#edited, this.#unsaved] = [draft, edited, unsaved];
    this.made = make(draft, this.data);
    for (const watcher of this.#watchers) watcher();
  }
}
