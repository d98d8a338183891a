// Messages as the build ships them. See oldmaid.language.compact and oldmaid.language.shipping.

type Args = Record<string, Said | undefined>;

/** Something to say that is not yet in words, such as a card or a player. */
interface Message {
  id: string;
  args?: Args;
}

type Said = string | number | boolean | Message | { list: Said[]; by: string };

type Pattern =
  | string
  | number
  | Pattern[]
  | { $: string }
  | { ref: string; with?: Args }
  | { fn: string; on: Pattern[] }
  | { by: Pattern; of: [string | number, Pattern][]; or: number };

interface LanguageData {
  locale: string;
  thousands: string;
  lists: Record<string, Record<string, string>>;
  messages: Record<string, Pattern>;
}
