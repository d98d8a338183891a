import { drawFace } from "./faces.js";
import { cardNoun, factsOf } from "./facts.js";

/** @type {(pack: Pack, data: MakerData) => TableData} As oldmaid.web.widgetdata makes it. */
export function tableData(pack, data) {
  const { settings, keys, faces, secret, oddGroup } = pack;
  const cards = Object.keys(keys);
  const facts = factsOf(pack, data);
  const hasText = Object.values(faces).some((face) => face.kind === "text");
  return {
    rules: {
      pack: cards,
      keys,
      secret,
      oddGroup,
      turnOrder: settings.turn_order,
      mostPlayers: settings.players,
      firstOutWins: settings.first_out === "wins",
      keeperWins: settings.odd_card === "wins",
    },
    clockwise: settings.direction === "clockwise",
    deck: pack.own ? (hasText ? "text" : "pictures") : "standard",
    drawings: cards.map((card) =>
      faces[card] ? drawFace(faces[card], data) : data.drawings[card],
    ),
    cards: cards.map((card) => cardNoun(card, faces, data)),
    players: data.players,
    facts,
    messages: data.messages,
  };
}
