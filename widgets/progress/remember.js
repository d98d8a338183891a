import { define, enable, one, onPress } from "../page/dom.js";
import { consent, progress, remember, wasRefused, watchProgress } from "./store.js";

// The offer to remember, which appears once there is something to lose.
define("old-maid-remember", (root) => {
  const button = one(root, "button");
  const offer = button.textContent;
  let answering = false;
  onPress(button, () => {
    answering = true;
    remember();
    answering = false;
  });
  watchProgress(() => {
    const { played, lessons } = progress();
    const wanted = consent() === "off" && !wasRefused() && played + lessons.length > 0;
    // Once pressed it stays to say how that went, and so the focus stays too.
    button.hidden = !wanted && !answering && document.activeElement !== button;
    button.textContent = wanted ? offer : (root.dataset[wasRefused() ? "blocked" : "done"] ?? "");
    enable(button, wanted);
  });
});
