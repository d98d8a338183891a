// What is wrong with the table on this screen: the instruction, both hands and Pause must be in
// sight and uncovered, and every card to tap big enough.
window.outOfSight = () => {
  const felt = [...document.querySelectorAll(".om-table")].find((each) => each.checkVisibility());
  const shown = (selector) =>
    [...felt.querySelectorAll(selector)].filter((each) => each.checkVisibility());
  const isUncovered = (element) => {
    const { left, right, top, bottom } = element.getBoundingClientRect();
    const [x, y] = [(left + right) / 2, (top + bottom) / 2];
    const points = [
      [x, top + 2],
      [x, bottom - 2],
      [left + 2, y],
      [right - 2, y],
    ];
    return points.every((point) => element.contains(document.elementFromPoint(...point)));
  };
  const hands = '.om-offer, .om-arc [data-chair="0"] .om-hand:has(*)';
  const needed = shown(`.om-status, .om-tools button, .om-actions button, ${hands}`);
  // So that all of a big hand shows, its cards may be as small as WCAG's level AA allows.
  const least = (card) => (card.closest(".om-offer") ? 44 : 24);
  const small = shown(".om-take").filter((card) => card.offsetWidth < least(card));
  const clipped = shown(hands).filter((hand) => hand.clientHeight < 62);
  const faults = [...needed.filter((each) => !isUncovered(each)), ...small, ...clipped];
  if (!shown(".om-told, .om-aside").some((line) => line.textContent)) faults.push(felt);
  return faults.map(
    (each) => `${felt.dataset.moment}, ${each.offsetWidth} px: ${each.outerHTML.slice(0, 70)}`,
  );
};

// Plays on by pressing whatever comes next, and looks after each press.
window.playAndLook = async (start) => {
  const felt = document.querySelector(".om-arc");
  const press = (selector) => felt.querySelector(selector)?.click();
  // The cards take their new size just before the next frame is painted.
  const painted = () => new Promise(realFrame).then(() => new Promise(realFrame));
  const look = async () => (outOfSight().length ? painted().then(outOfSight) : []);
  const faults = await look();
  press(`[data-control="${start}"]`);
  for (let step = 0; felt.dataset.moment !== "over"; step++) {
    faults.push(...(await look()));
    if (step > 2000) return ["stuck"];
    const { moment } = felt.dataset;
    if (moment === "your-turn") press(step % 2 ? ".om-take" : '[data-control="hint"]');
    else if (moment === "finding") press('[data-control="give-up"]');
    else if (moment === "safe") press('[data-control="skip"]');
    else if (moment === "matching") {
      const cards = felt.querySelectorAll(".om-take");
      press('[data-control="keep"]');
      for (const card of cards) if (felt.dataset.moment === "matching") card.click();
    } else await fireTimers();
  }
  return [...new Set([...faults, ...(await look())])];
};
