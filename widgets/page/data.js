// What the build has worked out comes as plain scripts, since a page on a disk can fetch nothing.

const bundle = /** @type {HTMLScriptElement | null} */ (document.currentScript);
/** The address of the folder that the widgets are served from. */
export const ASSETS = bundle?.src.replace(/[^/]*$/, "") ?? "";

const LONGEST_WAIT_MS = 15_000;

/** @type {Map<string, Promise<any>>} */
const asked = new Map();

/** @type {(name: string) => Promise<any>} */
const fetched = (name) =>
  new Promise((resolve, reject) => {
    const script = document.createElement("script");
    script.src = `${ASSETS}data/${name}.js`;
    const fail = () => reject(new Error(script.src));
    const patience = setTimeout(fail, LONGEST_WAIT_MS);
    script.onerror = fail;
    script.onload = () => {
      clearTimeout(patience);
      resolve(Reflect.get(script, "data"));
    };
    document.head.append(script);
  });

/** @param {string} name */
export function loadData(name) {
  if (!asked.has(name)) asked.set(name, fetched(name));
  return /** @type {Promise<any>} */ (asked.get(name));
}
