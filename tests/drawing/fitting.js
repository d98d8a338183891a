// Reads some texts, and prints how the port fits each one to a card.
import { readFileSync } from "node:fs";
import { directionOf, isolated } from "../../widgets/ports/direction.js";
import { cornerLabel, fit, fitLine, sharedSize, textSize } from "../../widgets/ports/fitting.js";

const fitted = (text) => [
  fit(text, 44, 56, 21),
  fitLine(cornerLabel(text), 24, 7),
  [directionOf(text), isolated(text, "ltr"), isolated(text, "rtl")],
  textSize(text),
  sharedSize(text.split(" ").map(textSize)),
];
console.log(JSON.stringify(JSON.parse(readFileSync(0, "utf8")).map(fitted)));
