// "Keep on this device", at the foot of every page. widgets/worker.js does the keeping.
import { ASSETS, loadData } from "../page/data.js";
import { enable, h, onPress } from "../page/dom.js";

/** @type {(worker: ServiceWorker) => Promise<boolean>} Whether it has copied every file. */
const hasCopied = (worker) =>
  new Promise((resolve) => {
    const look = () =>
      ["activated", "redundant"].includes(worker.state) && resolve(worker.state === "activated");
    worker.addEventListener("statechange", look);
    look();
  });

/** @param {HTMLElement} place */
async function offer(place) {
  const scope = new URL("../../", ASSETS).href;
  const script = `${scope}oldmaid-worker.js`;
  const registration = async () => {
    const nearest = await navigator.serviceWorker.getRegistration(scope);
    return nearest?.scope === scope ? nearest : undefined;
  };
  const found = await registration();
  const existing = found?.active ?? found?.installing ?? found?.waiting;
  // Ours would take the place of the host's own.
  if (existing && existing.scriptURL !== script) return;

  const words = await loadData("offline");
  const [button, status] = [h("button", { type: "button" }), h("span", { role: "status" })];
  /** @type {"size" | "busy" | "kept" | "failed"} */
  let state = "size";

  /** @param {typeof state} next */
  function show(next) {
    state = next;
    button.textContent = state === "kept" ? words.remove : words.keep;
    status.textContent = words[state];
    enable(button, state !== "busy");
  }

  /** @param {Promise<ServiceWorkerRegistration>} registering */
  async function follow(registering) {
    show("busy");
    const { active, waiting, installing } = (await registering.catch(() => undefined)) ?? {};
    const worker = active ?? waiting ?? installing;
    show(worker && (await hasCopied(worker)) ? "kept" : "failed");
  }

  async function remove() {
    await (await registration())?.unregister();
    const ours = (await caches.keys()).filter((name) => name.startsWith(`oldmaid ${scope} `));
    await Promise.all(ours.map((name) => caches.delete(name)));
    show("size");
  }

  onPress(button, () => {
    if (state === "kept") remove();
    else if (state !== "busy") follow(navigator.serviceWorker.register(script, { scope }));
  });
  if (found) follow(Promise.resolve(found));
  else show("size");
  place.append(button, status);
}

/** Chromium's own download would go round the worker, and fail with no network. @param {Event} click */
async function downloadFromCopy(click) {
  const link = /** @type {Element} */ (click.target).closest(".om-button[download]");
  if (!(link instanceof HTMLAnchorElement && navigator.serviceWorker.controller)) return;
  click.preventDefault();
  const href = URL.createObjectURL(await (await fetch(link.href)).blob());
  h("a", { href, download: link.download }).click();
}

/** Its words and size are fetched only when the foot of the page is near. @param {HTMLElement} place */
export function offerKeeping(place) {
  if (!("serviceWorker" in navigator)) return;
  addEventListener("click", downloadFromCopy);
  const watcher = new IntersectionObserver(
    (entries) => {
      if (!entries.some((entry) => entry.isIntersecting)) return;
      watcher.disconnect();
      offer(place).catch(() => place.remove()); // Storage is blocked.
    },
    { rootMargin: "300px" },
  );
  watcher.observe(place);
}
