const FIRST_SLICE_MS = 35;
const SLICE_MS = 20;

/**
 * Does long work a little at a time, so that the page stays alive. Short work is done at once.
 * @type {<T>(work: Slow<T>, done: (result: T) => void) => () => void} Gives what stops it.
 */
export function inSlices(work, done) {
  let timer = 0;
  /** @param {number} length */
  function slice(length) {
    for (const until = performance.now() + length; performance.now() < until; ) {
      const step = work.next();
      if (step.done) return done(step.value);
    }
    timer = setTimeout(slice, 0, SLICE_MS);
  }
  slice(FIRST_SLICE_MS);
  return () => clearTimeout(timer);
}
