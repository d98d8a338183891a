// How one seat's chance follows from the next draw. A port of oldmaid.analysis.working.
import { offered } from "../engine/game.js";
import { gcd, scaled, times } from "./fractions.js";
import { drawsFrom, loopOf, sumOf } from "./loops.js";

const [FEWEST_GAMES, MOST_GAMES, GAMES_A_CARD] = [12, 1_000, 100];

/** @type {(game: Game, reader: number, chances: Chances) => Working} */
export function workingOf(game, reader, chances) {
  /** @param {Game} after */
  const keeps = (after) => chances(after)[reader];
  const draws = drawsFrom(game);
  const shares = draws.flatMap(({ after, chance }) => [chance, times(chance, keeps(after))]);
  const exact = Number(shares.reduce((all, { bottom }) => (all / gcd(all, bottom)) * bottom, 1n));
  const isRounded = exact > MOST_GAMES;
  const games = isRounded
    ? GAMES_A_CARD * offered(game).length
    : exact * Math.ceil(FEWEST_GAMES / exact);
  const branches = draws.map(({ cards, after, chance }) => ({
    cards,
    after,
    pairs: after.down.length > game.down.length,
    chance,
    keeps: keeps(after),
    games: scaled(chance, games),
    kept: scaled(times(chance, keeps(after)), games),
  }));
  const sum = [...sumOf(branches.map((each) => [each.chance, "×", each.keeps])), "=", keeps(game)];
  const loop = loopOf(game, reader, keeps);
  return { game, keeps: keeps(game), games, isRounded, branches, sum, loop };
}
