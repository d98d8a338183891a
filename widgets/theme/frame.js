// What goes round every page of the tutorial.
import { offerLanguages } from "./languages.js";
import { offerMenu } from "./menu.js";
import { mendSearch } from "./search.js";

offerMenu(document.currentScript?.dataset.menu ?? "");
const languages = document.querySelector(".om-languages");
if (languages instanceof HTMLDetailsElement) offerLanguages(languages);
const search = document.querySelector(".md-search");
if (search) mendSearch(search);
