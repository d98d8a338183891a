// Takes over the page's chance and timers, so that a run is quick and a seed repeats it.
window.takeOver = (seed) => {
  let state = seed;
  Math.random = () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
  const timers = new Map();
  let lastTimer = 1e6;
  const clearRealTimeout = clearTimeout.bind(window);
  const setRealTimeout = setTimeout.bind(window);
  window.setTimeout = (action, delay, ...inputs) => {
    const isMaterials = new Error().stack.includes("/javascripts/");
    if (isMaterials) return setRealTimeout(action, delay, ...inputs);
    timers.set(++lastTimer, () => action(...inputs));
    return lastTimer;
  };
  window.clearTimeout = (timer) => timers.delete(timer) || clearRealTimeout(timer);
  window.pending = timers;
  // A line waits for its speech too, which settles a moment after it starts.
  window.fireTimers = async () => {
    await null;
    for (const [timer, action] of [...timers]) if (timers.delete(timer)) action();
  };
};
