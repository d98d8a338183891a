// Answers questions about the maker's ports, so that the tests can compare them with Python.
import { readFileSync } from "node:fs";
import { BLANK, draftOf, fileOf, make } from "../../widgets/maker/draft.js";
import { readLink, writeLink } from "../../widgets/maker/link.js";
import { joinings } from "../../widgets/ports/joining.js";
import { joinShared } from "../../widgets/ports/lists/groups.js";
import { readText } from "../../widgets/ports/lists/reading.js";
import { makePack } from "../../widgets/ports/pack.js";
import { readGame, writeGame } from "../../widgets/ports/saved.js";
import { tableData } from "../../widgets/ports/tabledata.js";

const ENTITIES = { "&nbsp;": "\xa0", "&lt;": "<", "&amp;": "&" };
// Node has no HTML parser.
globalThis.DOMParser = class {
  parseFromString = (html) => ({ body: { textContent: ENTITIES[html.replace("<p>", "")] } });
};

const { data, questions } = JSON.parse(readFileSync(0, "utf8"));
const named = (remarks) => remarks.map(({ name, line }) => (line ? `${name}@${line}` : name));

const answers = {
  list(text, options) {
    const { matches, title, faults, notes, other } = readText(text, options, data.lexicon);
    const { groups, notes: joins } = joinShared(matches);
    const settled = other && {
      header: null,
      columns: [],
      separator: "",
      ...JSON.parse(JSON.stringify(other)),
    };
    return {
      groups,
      title,
      faults: named(faults),
      notes: named([...notes, ...joins]),
      other: settled ?? null,
    };
  },
  table(game) {
    const pack = makePack(game, data);
    return pack.faults.length ? null : tableData(pack, data);
  },
  typed(text) {
    const { game, faults } = make({ ...BLANK, text }, data);
    return faults.length ? null : { file: writeGame(game), link: writeLink(game) };
  },
  unfinished(text, options) {
    const draft = { ...BLANK, text, options };
    const made = make(draft, data);
    if (!made.faults.length) return null;
    const file = writeGame(fileOf(draft, made));
    const again = draftOf(readGame(file, data), data);
    return { file, text: again.text, options: again.options };
  },
  joinings: (game) => joinings(makePack(game, data), data.limits.pairsToJoin, 1),
  reopened: (text) => make(draftOf(readGame(text, data), data), data).game,
  link: (fragment) => readLink(fragment, data),
};

function answer([kind, ...about]) {
  try {
    return answers[kind](...about);
  } catch (error) {
    if (error.fault) return error.fault.name;
    throw error;
  }
}
console.log(JSON.stringify(questions.map(answer)));
