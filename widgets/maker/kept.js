// The work as the page's history entry holds it. Each photo is there once, however many drafts
// have it, and apart from them, so that a browser with no room for it still keeps the rest.
import { BULKY, keep, kept } from "../page/keeping.js";
import { BLANK } from "./draft.js";

/** @typedef {{drafts: Draft[], edited?: boolean, unsaved?: boolean, isExample?: boolean}} KeptWork */

/** @returns {string[]} */
const keptPhotos = () => kept(BULKY) ?? [];

/** @param {Draft[]} drafts */
export const photosOf = (drafts) => [
  ...new Set(drafts.flatMap(({ tiles }) => tiles.flatMap((tile) => tile.image ?? []))),
];

/** The first draft's photos come first, so they are the last to be let go. @param {Draft} first */
export const hasUnkeptPhotos = (first) => photosOf([first]).length > keptPhotos().length;

/** @type {(work: KeptWork, photos: string[], areNew: boolean) => void} */
export function keepWork(work, photos, areNew) {
  const drafts = work.drafts.map((draft) => ({
    ...draft,
    tiles: draft.tiles.map(({ image, ...tile }) =>
      image ? { ...tile, photo: photos.indexOf(image) } : tile,
    ),
  }));
  keep("maker", { ...work, drafts }, undefined, areNew ? photos : undefined);
}

/** @param {Omit<Draft, "tiles"> & {tiles: (Tile & {photo?: number})[]}} draft */
function withPhotos(draft) {
  const photos = keptPhotos();
  const tiles = draft.tiles.flatMap(({ photo, ...tile }) => {
    if (photo === undefined) return tile;
    return photo < photos.length ? { ...tile, image: photos[photo] } : [];
  });
  return { ...draft, tiles, lostPhotos: draft.lostPhotos + draft.tiles.length - tiles.length };
}

/** @returns {KeptWork} */
export function keptWork() {
  // A tab that was open before the site was updated has one `draft`.
  const { draft, drafts = [{ ...BLANK, ...draft }], ...rest } = kept("maker") ?? {};
  return { ...rest, drafts: drafts.map(withPhotos) };
}
