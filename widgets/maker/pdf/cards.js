// A PDF of cards, made in the browser. Only one card is ever on the canvas, so memory stays small.

import { Easel } from "./easel.js";
import { PdfFile } from "./file.js";
import { listedRows, listPages } from "./list.js";
import { backTile, faceTile, lineTile, stockOf } from "./tiles.js";

/** One set runs on into the next. @type {(order: PrintOrder) => {card: Card, set: number}[][]} */
function sheetsOf(order) {
  const [{ pack }, each] = [order.voice.rules, stockOf(order).fronts.length];
  const cards = [...Array(order.copies).keys()].flatMap((set) =>
    pack.map((card) => ({ card, set })),
  );
  const length = Math.ceil(cards.length / each);
  return Array.from({ length }, (_, sheet) => cards.slice(sheet * each, (sheet + 1) * each));
}

/** @param {Easel} easel @param {PrintOrder} order @returns {AsyncGenerator<PrintPage>} */
async function* cardPages(easel, order) {
  const { voice, printData, copies } = order;
  const [stock, sheets] = [stockOf(order), sheetsOf(order)];
  const { page: area, margins, slots } = stock;
  /** @type {(text: string, slot: PrintSlot) => [PrintTile, PrintPoint]} */
  const inMargin = (text, slot) => [
    lineTile(easel, text, slot, { colour: printData.inks.words, align: "left", weight: 400 }),
    [slot.x, slot.y],
  ];
  const scale = inMargin(
    voice.say("print-scale", { length: printData.scaleLength }),
    margins.scale,
  );
  const back = stock.backs[order.backs];
  const backing = back && backTile(easel, back, stock.card);
  const flipping = voice.say(stock.perforated ? "print-business-backs" : "print-cut-backs");
  const backNote = inMargin(flipping, margins.note);
  /** @type {Record<Card, PrintTile>} Every set shares them. */
  const faces = {};

  const marks = printData.setColours.slice(0, copies > 1 ? copies : 0).map((ground, set) => {
    const name = voice.say("print-copy", { number: set + 1 });
    return lineTile(easel, name, slots.set, { colour: "#fff", ground });
  });

  for (const [index, cards] of sheets.entries()) {
    const number = voice.say("print-sheet-number", { number: index + 1, count: sheets.length });
    const note = `${number} · ${voice.say(stock.perforated ? "print-business" : "print-cut")}`;
    const tiles = [scale, inMargin(note, margins.note)];
    for (const [place, { card, set }] of cards.entries()) {
      const [x, y] = stock.fronts[place];
      faces[card] ??= await faceTile(easel, order, stock, card);
      tiles.push([faces[card], [x, y]]);
      if (marks[set]) tiles.push([marks[set], [x + slots.set.x, y + slots.set.y]]);
    }
    yield { area, tiles, lines: stock.marks };
    if (backing) {
      const behind = [backNote];
      for (const [x, y] of stock.behind.slice(0, cards.length)) {
        behind.push([backing, [x - back.bleed, y - back.bleed]]);
      }
      yield { area, tiles: behind, lines: [] };
    }
  }
}

/** Lets the page show progress and hear “Stop”. A timer would crawl in a tab that is not in front. */
const pause = () =>
  new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = resolve;
    port2.postMessage(null);
  });

/**
 * @param {PrintOrder} order
 * @param {(done: number, total: number) => void} [onProgress] The list of pairs counts as one page.
 * @param {AbortSignal} [signal] Stops it with an `AbortError`.
 * @returns {Promise<Blob>}
 */
export async function cardsPdf(order, onProgress, signal) {
  const { voice, printData } = order;
  const rows = listedRows(order);
  const sides = order.backs === "none" ? 1 : 2;
  const total = sheetsOf(order).length * sides + (rows.length ? 1 : 0);
  const file = new PdfFile(printData.papers[order.paper]);
  const easel = new Easel(printData.language);
  /** @param {AsyncGenerator<PrintPage>} pages */
  async function add(pages) {
    for await (const page of pages) {
      file.addPage(page);
      onProgress?.(Math.min(file.pages.length, total - 1), total);
      await pause();
      if (signal?.aborted) throw new DOMException("", "AbortError");
    }
  }
  try {
    await add(cardPages(easel, order));
    if (rows.length) await add(listPages(easel, order, rows));
  } finally {
    easel.putAway();
  }
  onProgress?.(total, total);
  const title = voice.say("print-document", { name: voice.say("print-cards") });
  return file.finish(title, printData.language, printData.direction);
}
