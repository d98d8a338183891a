// Takes over the page's chance and timers, so that a run is quick and a seed repeats it.
window.startSoak = (seed) => {
  let state = seed;
  Math.random = () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
  const timers = new Map();
  let lastTimer = 1e6;
  // The theme sets timers and asks for frames too.
  const ours = () => new Error().stack.split("\n")[3].includes("/oldmaid/");
  window.setTimeout = (action, _, ...inputs) => {
    if (!ours()) return 0;
    timers.set(++lastTimer, () => action(...inputs));
    return lastTimer;
  };
  window.clearTimeout = (timer) => timers.delete(timer);
  window.requestAnimationFrame = (action) => ours() && action();
  window.pending = timers;
};

// Presses controls at random until so many games are over. Gives back what went wrong, if anything.
window.soak = (games, cards) => {
  const table = document.querySelector("old-maid-table");
  const [game, watch] = table.querySelectorAll(".om-play");
  const pick = (items) => items[Math.floor(Math.random() * items.length)];
  const played = () => Number(document.querySelector('[data-count="played"]').textContent);
  const fire = () => {
    for (const [timer, action] of [...pending]) if (pending.delete(timer)) action();
  };
  for (let step = 0; played() < games; step++) {
    const showing = game.hidden ? watch : game;
    const roll = Math.random();
    const main = [...showing.querySelectorAll('.om-seats button, [data-control="leave"]')];
    const any = [...showing.querySelectorAll("button:not([hidden]), select, .om-back")];
    const others = any.filter(
      (each) => !each.matches('[data-control="again"], [data-control="players"]'),
    );
    const target =
      roll < 0.01 ? pick(any) : roll < 0.3 ? pick(others) : roll < 0.7 ? pick(main) : null;
    if (target?.options) {
      target.value = pick(target.options).value;
      target.dispatchEvent(new Event("change"));
    } else if (target) target.click();
    else fire();

    const found = showing.querySelectorAll(".om-hand > *, .om-pair > *").length;
    const paused = game.querySelector('[data-control="pause"]').textContent === "Resume";
    const canGoOn =
      table.dataset.phase === "waiting"
        ? paused || pending.size
        : game.querySelector(".om-seats button");
    if (found !== cards) return `${found} cards at step ${step}`;
    if (pending.size > 1) return `${pending.size} timers at step ${step}`;
    if ((!game.hidden && !canGoOn) || step > games * 3000) return `stuck at step ${step}`;
    if (/undefined|NaN|[{}]/.test(showing.textContent)) return showing.textContent;
  }
  return "";
};
