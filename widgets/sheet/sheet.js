import { define, one, onPress } from "../page/dom.js";
import { fitToPage, printAlone, setAlone } from "./printing.js";

define("old-maid-sheet", (root) => {
  onPress(one(root, "button"), () => printAlone(root));
  addEventListener("beforeprint", () => {
    fitToPage(root);
    if (root.hasAttribute("data-whole-page")) setAlone(root);
  });
});
