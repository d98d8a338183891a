// The files in this folder are a port of oldmaid.engine, and tests hold the two together.

const SPAN = 2 ** 32;

/** @param {number} value */
function scramble(value) {
  const once = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return (twice ^ (twice >>> 16)) >>> 0;
}

/** @type {(seed: number) => Chance} */
export function seeded(seed) {
  let counter = scramble(seed % SPAN);
  return (limit) => {
    for (;;) {
      counter = (counter + 0x9e3779b9) % SPAN;
      const value = scramble(counter);
      if (value < SPAN - (SPAN % limit)) return value % limit;
    }
  };
}

/** @type {Chance} */
export const random = (limit) => Math.floor(Math.random() * limit);

/** @type {<T>(items: T[], chance: Chance) => T[]} */
export function shuffled(items, chance) {
  const order = [...items];
  for (let last = order.length - 1; last > 0; last--) {
    const other = chance(last + 1);
    [order[last], order[other]] = [order[other], order[last]];
  }
  return order;
}
