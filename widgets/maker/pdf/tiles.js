// The tiles of a page of cards, painted as the command's print/cards.html lays them out.

import { cornerLabel, fit, fitLine } from "../../ports/fitting.js";
import { loadImage } from "../photos.js";
import { loadDrawing } from "./easel.js";

/** @typedef {import("./easel.js").Easel} Easel */

const ODD = "ODD";

/** @type {(order: PrintOrder) => PrintStock} */
export const stockOf = ({ printData, size, paper }) => printData.stocks[size][paper];

/** @type {(voice: Voice, card: Card) => string} */
const drawingOf = (voice, card) => voice.data.drawings[voice.rules.pack.indexOf(card)];

/** @param {PrintOrder} order @param {Card} card @param {number} side Its size in print. */
export function pictureOf({ voice, faces, printData }, card, side) {
  const image = faces[card]?.image;
  if (image) return loadImage(image);
  const { whole, middle } = printData.views;
  return loadDrawing(drawingOf(voice, card).replace(whole, middle), [side, side]);
}

/** @param {Easel} easel @param {string} text @param {PrintSlot} slot @param {string} colour */
function paintWords(easel, text, slot, colour) {
  easel.text(fit(text, slot.width, slot.height, slot.type), slot, { colour });
}

/** @param {Easel} easel @param {PrintOrder} order @param {string} text */
function paintTextFace(easel, order, text) {
  const [{ slots }, { inks, shortLabel }] = [stockOf(order), order.printData];
  const label = cornerLabel(text);
  const slot = [...label].length <= shortLabel ? slots.corner : slots.edge;
  paintWords(easel, text, slots.words, inks.words);
  easel.text(fitLine(label, slot.width, slot.type), slot, { colour: inks.label, align: "left" });
}

/** @param {Easel} easel @param {PrintOrder} order @param {Card} card */
export async function faceTile(easel, order, card) {
  const { voice, faces, printData } = order;
  const { card: size, slots } = stockOf(order);
  const face = faces[card];
  if (!face && card !== ODD) {
    const { width, height } = slots.drawing;
    const drawing = await loadDrawing(drawingOf(voice, card), [width, height]);
    return easel.tile(size, () => easel.picture(drawing, slots.drawing));
  }
  const picture = face?.kind === "text" ? null : await pictureOf(order, card, slots.picture.height);
  const name = card === ODD ? voice.text(voice.data.facts.odd_name ?? "", "bare") : "";
  return easel.tile(size, () => {
    if (picture) for (const slot of [slots.picture, slots.thumb]) easel.picture(picture, slot);
    else paintTextFace(easel, order, face.label);
    if (name && (picture || name !== face.label)) {
      paintWords(easel, name, slots.caption, printData.inks.words);
    }
  });
}

/** @type {(easel: Easel, back: PrintBack, card: PrintPoint) => PrintTile} */
export const backTile = (easel, { shapes, bleed }, [width, height]) =>
  easel.tile([width + 2 * bleed, height + 2 * bleed], () => {
    easel.pen.translate(bleed, bleed);
    for (const shape of shapes) easel.shape(shape);
  });

/**
 * One line of type that fills a slot.
 * @param {Easel} easel @param {string} text @param {PrintSlot} slot
 * @param {Parameters<Easel["text"]>[2] & { ground?: string }} style
 */
export const lineTile = (easel, text, slot, style) =>
  easel.tile([slot.width, slot.height], () => {
    easel.pen.fillStyle = style.ground ?? "#fff";
    easel.pen.fillRect(0, 0, slot.width, slot.height);
    easel.text(fitLine(text, slot.width, slot.type), { ...slot, x: 0, y: 0 }, style);
  });
