// The maker's work in hand.

/** A photo or an icon that was chosen under Pictures. */
interface Tile {
  /** A file's name, or an icon's cell. */
  source: string;
  image?: string;
  name: string;
  use: string;
  word: string;
}

/** The work in hand, as it was typed. */
interface Draft {
  text: string;
  options: ListOptions;
  title: string;
  tiles: Tile[];
  ordinary: boolean;
  rules: Partial<Settings>;
  choices: Partial<Choices>;
  /** How many the browser had no room to keep through a reload. */
  lostPhotos: number;
}

interface Made {
  reading: Reading;
  /** The pictures that the list itself names. */
  listed: Set<string>;
  game: SavedGame;
  pack: Pack;
  faults: Remark[];
}

/** What each part of the maker's page is given. */
interface Desk {
  root: HTMLElement;
  data: MakerData;
  work: import("./work.js").Work;
  say(id: string, args?: Args): string;
  voiceOf(pack: Pack): Voice;
}
