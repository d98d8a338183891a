import { all, h, one, onPress } from "../dom.js";
import { aim, travel } from "./motion.js";
import { showPairs } from "./pairs.js";

/**
 * @typedef {object} Seating
 * @property {string[]} names
 * @property {number} [dealer]
 * @property {number} [earlier] Pairs that were down before play began, which are only counted.
 */

/** Draws frames on the felt. It keeps no game, so any frame can follow any other. */
export class Board {
  #aim = () => {};

  /**
   * @param {HTMLElement} felt
   * @param {Voice} voice
   * @param {(index: number) => void} onTake
   */
  constructor(felt, voice, onTake = () => {}) {
    this.voice = voice;
    this.onTake = onTake;
    this.seats = one(felt, ".om-seats");
    this.down = one(felt, ".om-down");
    this.stage = h("div");
    this.seats.toggleAttribute("data-anticlockwise", !voice.data.clockwise);
    new ResizeObserver(() => this.#aim()).observe(this.seats);
    this.seats.addEventListener("keydown", (event) => {
      const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
      const cards = all(this.seats, ".om-take");
      const here = cards.indexOf(/** @type {HTMLElement} */ (event.target));
      if (step && here >= 0) cards.at((here + step) % cards.length)?.focus();
    });
  }

  /** @type {(frame: Frame, seating: Seating, duration?: number) => void} */
  show(frame, seating, duration = 0) {
    const { view, event } = frame;
    const { source, drawer } = event ?? view;
    // Within a game a seat never shrinks, so nothing moves as cards leave.
    const heights =
      event || frame.phase === "your-turn" || frame.phase === "over" ? this.#heights() : [];
    const seats = view.hands.map((_, seat) => this.#seat(frame, seating, seat, heights[seat]));
    const arrow = h("div", { class: "om-arrow" });
    arrow.innerHTML = '<svg aria-hidden="true"><path/></svg>';
    this.stage = h("div", { class: "om-stage" });
    this.seats.dataset.players = `${seats.length}`;
    this.seats.toggleAttribute("data-just-dealt", frame.phase === "pairs");
    this.seats.replaceChildren(...seats, this.stage, arrow);
    showPairs(this.down, this.voice, view, seating.earlier);
    this.#aim = () => {
      if (source === null || drawer === null || frame.opening) return;
      aim(one(arrow, "path"), this.seats, seats[source], seats[drawer]);
    };
    this.#aim();
    if (event) {
      const shown = event.partner ? [event.card, event.partner] : [event.card];
      const cards = shown.map((card) => this.voice.draw(card));
      this.stage.ariaHidden = "true";
      this.stage.append(...cards);
      const [from, to] = [seats[event.source], seats[event.drawer]];
      const end = one(event.partner ? this.down : to, ".om-marked") ?? to;
      travel(cards, [from, to], end, duration, this.voice.draw(null));
    }
  }

  /** Forgets the last game's sizes. */
  clear() {
    this.seats.replaceChildren();
  }

  #heights() {
    return all(this.seats, ".om-hand").map((hand) => hand.offsetHeight);
  }

  /** @type {(frame: Frame, seating: Seating, seat: number, height?: number) => HTMLElement} */
  #seat({ phase, view, event }, { names, dealer }, seat, height) {
    const { say } = this.voice;
    const count = view.hands[seat].length;
    const over = phase === "over";
    const source = (event ?? view).source === seat;
    const marked = [event?.card, ...view.pairs.flat()];
    const cards = view.hands[seat].map((card, index) => {
      const face = this.voice.draw(card, over || marked.includes(card));
      if (phase !== "your-turn" || !source) return face;
      const label = say("table.take", { number: index + 1, count, source: names[seat] });
      const button = h("button", { type: "button", class: "om-take", "aria-label": label }, face);
      onPress(button, () => button.isConnected && this.onTake(index));
      return button;
    });
    const state = say(!count ? "table.seat-out" : over ? "table.seat-keeper" : "table.count", {
      count,
    });
    const plate = h(
      "span",
      { class: "om-plate" },
      h("b", {}, names[seat]),
      " ",
      h("span", {}, state),
    );
    if (seat === dealer) plate.append(" ", h("span", { class: "om-dealer" }, say("table.dealer")));
    const style = `--n:${count || 1};min-height:max(var(--h),${height ?? 0}px)`;
    const attributes = {
      class: "om-seat",
      role: "group",
      "aria-label": names[seat],
      "data-chair": (seat - view.seat + names.length) % names.length,
      "data-out": !count,
      "data-marked": over ? count > 0 : source,
    };
    return h("div", attributes, plate, h("span", { class: "om-hand", style }, ...cards));
  }
}
