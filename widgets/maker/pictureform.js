// Photos and icons: choosing them, and what each is called and used for.
import { all, control, h, one, onPress, setText, updateChildren } from "../page/dom.js";
import { drawFace, isPictureName, labelOf } from "../ports/faces.js";
import { cleaned } from "../ports/lists/model.js";
import { cardOf, field, fill, onFiles, onInput, part } from "./forms.js";
import { cardSized } from "./photos.js";
import { quote } from "./remarks.js";

/** A new picture is used as the last one is. @type {(desk: Desk, tile: Omit<Tile, "use" | "word">) => void} */
function add({ work }, tile) {
  const { tiles } = work.draft;
  const use = tiles[tiles.length - 1]?.use === "word" ? "word" : "itself";
  const lostPhotos = Math.max(0, work.draft.lostPhotos - Number(Boolean(tile.image)));
  work.edit({ tiles: [...tiles, { ...tile, use, word: "" }], lostPhotos });
}

/** An iPad calls every photo that it takes image.jpg. @type {(file: string, tiles: Tile[]) => string} */
function freeName(file, tiles) {
  const plain = cleaned(file)
    .normalize("NFC")
    .replace(/[\s<>[\]/\\]+/g, " ")
    .trim();
  const usable = isPictureName(plain) ? plain : `${plain || "1"}.jpg`;
  for (let number = 1; ; number++) {
    const name = number > 1 ? usable.replace(/\.[^.]*$/, `-${number}$&`) : usable;
    if (!tiles.some((tile) => tile.source === name)) return name;
  }
}

/** @type {(desk: Desk, files: File[]) => Promise<void>} One at a time, for a tablet's memory. */
export async function addPhotos(desk, files) {
  const { root, work, data, say } = desk;
  const faults = part(root, "photo-faults");
  /** @type {HTMLDetailsElement} */ (part(root, "pictures")).open = true;
  setText(faults, "");
  for (const file of files) {
    const limit = data.lexicon.most_pairs;
    if (work.draft.tiles.length > limit) return faults.append(say("maker-too-many", { limit }));
    try {
      const image = await cardSized(file, data.limits);
      if (work.draft.tiles.some((tile) => tile.image === image)) continue;
      const source = freeName(file.name, work.draft.tiles);
      add(desk, { source, image, name: labelOf(source).slice(0, data.lexicon.most_characters) });
    } catch (error) {
      const id = error instanceof RangeError ? "maker-file-too-big" : "maker-bad-picture";
      faults.append(say(id, { text: quote(file.name, data) }), " ");
    }
  }
}

/** @type {(desk: Desk, source: string) => void} */
const remove = ({ work }, source) =>
  work.replace({ tiles: work.draft.tiles.filter((tile) => tile.source !== source) }, true);

/** @type {(desk: Desk, tile: Tile) => HTMLElement} */
function tileElement(desk, { source, image }) {
  const { root, work, data } = desk;
  const template = /** @type {HTMLTemplateElement} */ (part(root, "tile"));
  const element = /** @type {HTMLElement} */ (one(template.content, "div").cloneNode(true));
  const kind = image ? "picture" : "icon";
  const drawing = drawFace({ kind, label: "", look: source.toLowerCase(), image }, data);
  part(element, "thumb").append(cardOf(drawing));
  onInput(element, ({ name, value }) => {
    const tiles = work.draft.tiles.map((tile) => {
      if (tile.source === source) return { ...tile, [name]: value };
      // There is only one odd card.
      return name === "use" && value === "odd" && tile.use === "odd"
        ? { ...tile, use: "itself" }
        : tile;
    });
    work.edit({ tiles });
  });
  onPress(one(element, "button"), () => {
    const next = element.nextElementSibling ?? element.previousElementSibling;
    (next ? one(next, "button") : control(root, "choose-photos")).focus();
    remove(desk, source);
  });
  return element;
}

/** @param {Desk} desk */
function showTiles(desk) {
  const { draft, made } = desk.work;
  const holder = one(desk.root, ".om-tiles");
  // Another game may have another photo of the same name.
  const keys = draft.tiles.map(({ source, image }) => `${source} ${image?.length}`);
  updateChildren(holder, keys, (at) => tileElement(desk, draft.tiles[at]));
  for (const [at, element] of all(holder, ".om-tile").entries()) {
    const { source, name, use, word } = draft.tiles[at];
    element.dataset.use = made.listed.has(source) && use !== "odd" ? "listed" : use;
    element.setAttribute("aria-label", name || source);
    field(element, "word").placeholder = name;
    fill(element, { name, use, word });
  }
}

/** @param {Desk} desk */
export function offerPictures(desk) {
  const { root, work, data } = desk;
  const fold = /** @type {HTMLDetailsElement} */ (part(root, "pictures"));
  /** @param {string} source */
  const isChosen = (source) => work.draft.tiles.some((tile) => tile.source === source);
  onFiles(control(root, "choose-photos"), control(root, "photos"), (files) =>
    addPhotos(desk, files),
  );
  const icons = data.offeredIcons.map((source) => {
    const { name, drawing } = data.icons[source];
    const button = h(
      "button",
      { type: "button", "aria-label": name, title: name },
      cardOf(drawing),
    );
    onPress(button, () => (isChosen(source) ? remove(desk, source) : add(desk, { source, name })));
    return { source, button };
  });
  one(root, ".om-icons").append(...icons.map(({ button }) => button));

  function show() {
    if (!fold.open) return;
    for (const { source, button } of icons)
      button.setAttribute("aria-pressed", `${isChosen(source)}`);
    showTiles(desk);
  }
  fold.addEventListener("toggle", show);
  work.watch(show);
}
