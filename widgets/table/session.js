import { draw, keeperOf, offered, openPairs } from "../engine/game.js";
import { seenBy, viewOf } from "../engine/view.js";

/** One game in play. It alone holds the hidden cards, and gives out frames as one seat sees them. */
export class Session {
  #game;
  #seat;
  #chance;
  #script;

  /**
   * @param {Game} game
   * @param {number} seat
   * @param {Chance} chance
   * @param {Card[]} script Cards that are drawn first, whoever's turn it is.
   */
  constructor(game, seat, chance, script = []) {
    this.#game = game;
    this.#seat = seat;
    this.#chance = chance;
    this.#script = [...script];
  }

  /** @returns {Frame} The table at rest. */
  rest() {
    const game = this.#game;
    const view = viewOf(game, this.#seat);
    if (keeperOf(game) !== null) return { phase: "over", view };
    if (game.drawer === null) return { phase: "pairs", view };
    const mine = game.drawer === this.#seat && !this.#script.length;
    return { phase: mine ? "your-turn" : "waiting", view };
  }

  /** @returns {Frame} */
  open() {
    const [game, opening] = openPairs(this.#game, this.#chance);
    this.#game = game;
    return { phase: "waiting", view: viewOf(game, this.#seat), opening };
  }

  /** @type {(pick: number) => Frame} */
  take(pick) {
    const [game, event] = draw(this.#game, pick, this.#chance);
    this.#game = game;
    return { phase: "waiting", view: viewOf(game, this.#seat), event: seenBy(event, this.#seat) };
  }

  /** @returns {Frame} The next thing that happens without the reader. */
  next() {
    const frame = this.rest();
    if (frame.phase !== "waiting") return frame;
    const cards = offered(this.#game);
    const planned = this.#script.shift();
    return this.take(planned ? cards.indexOf(planned) : this.#chance(cards.length));
  }
}
