// What an address asks of any table. A maker's link asks in its fragment.

const SWITCHES = { view: "table", find: "own" };

/** @param {keyof typeof SWITCHES} name */
export const isAsked = (name) =>
  [location.search, location.hash].some(
    (part) => new URLSearchParams(part.slice(1)).get(name) === SWITCHES[name],
  );

/**
 * A link to cards that names no rules is an old one, and means those that the site taught then.
 * @type {(query: URLSearchParams, earlier?: string) => string | undefined}
 */
export const presetAsked = (query, earlier) =>
  query.get("rules")?.trim().toLowerCase() ??
  (query.has("deal") || query.has("position") ? earlier : undefined);

/** @type {(link: string, ...names: (keyof typeof SWITCHES)[]) => string} For a link that ends in its query. */
export const stillAsking = (link, ...names) =>
  link + names.map((name) => (isAsked(name) ? `&${name}=${SWITCHES[name]}` : "")).join("");
