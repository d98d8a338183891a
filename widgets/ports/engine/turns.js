/** @type {(sizes: number[], seat: number, step: number) => number} */
function neighbour(sizes, seat, step) {
  const next = (seat + step + sizes.length) % sizes.length;
  return sizes[next] ? next : neighbour(sizes, next, step);
}

/** @param {number[]} sizes */
const isOver = (sizes) => sizes.filter(Boolean).length < 2;

/** @param {string} order */
const drawStep = (order) => (order === "draw-from-next" ? 1 : -1);

/** @param {number[]} sizes */
export const firstDrawer = (sizes) => (isOver(sizes) ? null : neighbour(sizes, -1, 1));

/** @type {(order: string, sizes: number[], drawer: number) => number} */
export const sourceSeat = (order, sizes, drawer) => neighbour(sizes, drawer, drawStep(order));

/** @type {(order: string, sizes: number[], drawer: number) => number[]} */
export function skippedSeats(order, sizes, drawer) {
  const next = (drawer + drawStep(order) + sizes.length) % sizes.length;
  return sizes[next] ? [] : [next, ...skippedSeats(order, sizes, next)];
}

/** @type {(order: string, sizes: number[], drawer: number) => number | null} */
export function nextDrawer(order, sizes, drawer) {
  if (isOver(sizes)) return null;
  const following = neighbour(sizes, drawer, 1);
  return order === "pass-after-out" && !sizes[drawer] ? neighbour(sizes, following, 1) : following;
}
