// Answers the Python tests' questions with the widgets' own code: JSON in, JSON out.
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const load = (name) => import(pathToFileURL(`${process.argv[2]}/${name}.js`));
const { seeded } = await load("ports/engine/chance");
const { deal, openPairs, playOut } = await load("ports/engine/game");
const { momentOf } = await load("ports/engine/moments");
const { readPosition, writeHands } = await load("ports/engine/notation");
const { seenBy, viewOf } = await load("ports/engine/view");
const { possiblePairs } = await load("practice/hint");
const { narrate } = await load("ports/narration");

const { solve } = await load("ports/odds/solver");
const { written } = await load("ports/odds/fractions");
const { workingOf } = await load("ports/odds/working");

function solved(game) {
  const work = solve(game);
  for (;;) {
    const { done, value } = work.next();
    if (done) return value;
  }
}

const jobs = {
  odds(rules, text) {
    const game = readPosition(rules, text);
    const chances = solved(game);
    return chances ? [chances(game), workingOf(game, game.drawer, chances)] : null;
  },
  play(rules, players, number, oddKey) {
    const chance = seeded(number);
    const seat = number % players;
    const dealt = deal(rules, players, chance);
    const [opened, pairs] = openPairs(dealt, chance);
    const played = [];
    for (const turn of playOut(opened, chance)) {
      if (played.push(turn) > 2000) throw new Error("the game does not end");
    }
    const turns = played.map(([game, event], turn) => {
      const moment = momentOf(event, turn === 0, rules.keys[event.card] === oddKey);
      const names = Object.keys(moment).filter((name) => moment[name]);
      return [event, game.hands, seenBy(event, seat), names.sort()];
    });
    const games = [dealt, opened, ...played.slice(-3).map(([game]) => game)];
    return [dealt.hands, pairs, opened.hands, turns, games.map((game) => viewOf(game, seat))];
  },
  read(rules, text) {
    const reading = readPosition(rules, text);
    return (
      reading.fault ?? [
        writeHands(rules, reading.hands),
        reading.down.length,
        reading.secret,
        reading.gone,
      ]
    );
  },
  hint: possiblePairs,
  narrate: (rules, names, frame) => narrate({ rules, the: (card) => card }, names, frame).flat(),
};

const questions = JSON.parse(readFileSync(0, "utf8"));
const plainly = (_, value) =>
  value?.bottom ? written(value) : (value?.rules && value.hands) || value;
const answers = questions.map(([job, ...inputs]) => jobs[job](...inputs));
process.stdout.write(JSON.stringify(answers, plainly));
