// What goes round every page of the tutorial.
import { offerLanguages } from "./languages.js";
import { offerMenu } from "./menu.js";
import { offerKeeping } from "./offline.js";
import { rememberPalette } from "./palette.js";
import { mendSearch } from "./search.js";

// In someone's own site, the frame is theirs.
/** @type {HTMLMetaElement | null} */
const menuName = document.querySelector('meta[name="oldmaid-menu"]');
if (menuName) {
  offerMenu(menuName.content);
  const languages = document.querySelector(".om-languages");
  if (languages instanceof HTMLDetailsElement) offerLanguages(languages);
  const search = document.querySelector(".md-search");
  if (search) mendSearch(search);
  const keeping = document.querySelector(".om-keeping");
  if (keeping instanceof HTMLElement) offerKeeping(keeping);
  rememberPalette();
}
