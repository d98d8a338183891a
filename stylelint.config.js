// Only holds styles to iOS 15, which esbuild cannot, and Biome's Baseline rule does too loosely.

// A browser that lacks one of these passes over it, and the reader loses nothing.
const HARMLESS = [
  "properties.accent-color",
  "properties.contain",
  "properties.contain-intrinsic-height",
  "properties.content-visibility",
  "properties.forced-color-adjust",
  "properties.outline", // Its corners are square before iOS 16.4.
  "properties.overscroll-behavior",
  "properties.scrollbar-color",
  "properties.scrollbar-width",
  "properties.text-wrap",
  "selectors.has",
  "selectors.focus-visible", // The browser's own focus ring shows instead.
];

export default {
  ignoreFiles: ["widgets/dist/*"],
  plugins: ["stylelint-browser-compat"],
  rules: {
    "plugin/browser-compat": [true, { allow: { features: HARMLESS } }],
    // The plugin misses container units, nesting and these values.
    "unit-disallowed-list": ["cqw", "cqh", "cqi", "cqb", "cqmin", "cqmax"],
    "max-nesting-depth": [0, { ignoreAtRules: ["media", "supports"] }],
    "declaration-property-value-disallowed-list": {
      "/^grid/": ["/subgrid/"],
      "/^overflow/": ["clip"],
      content: ['/ \\/ "/'],
    },
  },
};
