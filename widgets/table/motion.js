/** @param {Element} element */
const box = (element) => element.getBoundingClientRect();
const prefersStill = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

/** Not on a screen so short that the status line would be lost. @param {Element} seat */
export function bringIntoSight(seat) {
  if (!matchMedia("(min-height: 30em)").matches) return;
  seat.scrollIntoView({ block: "nearest", behavior: prefersStill() ? "instant" : "smooth" });
}

/**
 * Points the arrow from one seat to another, across the gap between them.
 * @type {(path: Element, table: Element, source: Element, drawer: Element) => void}
 */
export function aim(path, table, source, drawer) {
  const [origin, from, to] = [table, source, drawer].map(box);
  /** @type {(low: "left" | "top", high: "right" | "bottom") => number[]} */
  const span = (low, high) => {
    const [start, end] = [Math.max(from[low], to[low]), Math.min(from[high], to[high])];
    const gap = from[low] < to[low] ? [end + 4, start - 4] : [start - 4, end + 4];
    return (start < end ? [(start + end) / 2, (start + end) / 2] : gap).map((n) => n - origin[low]);
  };
  const [[x, toX], [y, toY]] = [span("left", "right"), span("top", "bottom")];
  const angle = Math.atan2(toY - y, toX - x);
  const [left, right] = [-0.7, 0.7].map(
    (turn) => `${toX - 10 * Math.cos(angle + turn)} ${toY - 10 * Math.sin(angle + turn)}`,
  );
  path.setAttribute("d", `M${x} ${y}L${toX} ${toY}M${left}L${toX} ${toY}L${right}`);
}

/**
 * The drawn card comes from its hand, turns over, waits, and goes where it belongs.
 * @param {HTMLElement[]} cards The card, then any partner. They stand in the middle of the table.
 * @param {Element[]} starts
 * @param {HTMLElement} end
 * @param {number} duration
 * @param {HTMLElement} back
 */
export function travel(cards, starts, end, duration, back) {
  if (!duration || prefersStill()) return;
  const routes = cards.map((card, index) =>
    [starts[index], end].map((place) => {
      const [here, there] = [box(card), box(place)];
      const x = there.x + there.width / 2 - here.x - here.width / 2;
      return `${x}px ${there.y + there.height / 2 - here.y - here.height / 2}px`;
    }),
  );
  /** @type {KeyframeAnimationOptions} */
  const timing = { duration, fill: "forwards" };
  routes.forEach(([from, to], index) => {
    const setOff = index ? 0.3 : 0;
    const steps = {
      offset: [0, setOff, setOff + 0.18, 0.82, 0.99, 1],
      translate: [from, from, "0 0", "0 0", to, to],
      visibility: index ? ["hidden", "hidden"] : ["visible", "visible"],
      easing: "ease-in-out",
    };
    steps.visibility.push("visible", "visible", "visible", "hidden");
    cards[index].animate(steps, timing);
  });
  if (cards[0].dataset.card) {
    cards[0].append(back);
    cards[0].animate({ offset: [0, 0.18, 0.24, 0.3, 1], scale: [1, 1, "0 1", 1, 1] }, timing);
    back.animate({ offset: [0, 0.24, 0.241, 1], opacity: [1, 1, 0, 0] }, timing);
  }
  if (end.matches(".om-marked")) end.animate({ opacity: [0, 0] }, duration * 0.99);
}
