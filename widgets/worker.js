// The service worker of "Keep on this device". site/offline.py puts `self.site` ahead of it.
// It answers only for its own site's files, and from its copy only when the network fails.

/** @type {any} The types here are a page's. */
const worker = self;
/** @type {{version: string, files: string[]}} */
const { version, files } = worker.site;
/** @type {string} */
const scope = worker.registration.scope;
const [ours, current] = [`oldmaid ${scope} `, `oldmaid ${scope} ${version}`];

/** One spelling for each file, whatever the query. @param {string} url */
const pathOf = (url) => decodeURIComponent(new URL(url).pathname).replace(/\/index\.html$/, "/");

const addresses = new Map(
  files.map((file) => {
    const name = file.replace(/(^|\/)index\.html$/, "$1");
    const address = scope + name.split("/").map(encodeURIComponent).join("/");
    return [pathOf(address), address];
  }),
);

async function copyEverything() {
  const requests = [...addresses.values()].map((url) => new Request(url, { cache: "no-cache" }));
  try {
    await (await caches.open(current)).addAll(requests);
  } catch (error) {
    await caches.delete(current);
    throw error;
  }
  await worker.skipWaiting();
}

async function dropOlderCopies() {
  const older = (await caches.keys()).filter((name) => name.startsWith(ours) && name !== current);
  await Promise.all(older.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @type {(request: Request, address: string) => Promise<Response>} */
const newest = ({ url, headers, redirect }, address) =>
  fetch(url, { cache: "no-cache", headers, redirect }).catch(
    async () => (await caches.match(address, { cacheName: current })) ?? Response.error(),
  );

worker.oninstall = (/** @type {any} */ event) => event.waitUntil(copyEverything());
worker.onactivate = (/** @type {any} */ event) => event.waitUntil(dropOlderCopies());
worker.onfetch = (/** @type {{request: Request, respondWith: Function}} */ event) => {
  const { method, url } = event.request;
  const address = method === "GET" && url.startsWith(scope) && addresses.get(pathOf(url));
  if (address) event.respondWith(newest(event.request, address));
};

export {};
