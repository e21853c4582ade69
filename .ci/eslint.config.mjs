import css from "@eslint/css";
import js from "@eslint/js";
import es from "eslint-plugin-es-x";
import globals from "globals";
import { lackingGlobals, lackingMembers } from "./browsers.mjs";

const scripts = {
  files: ["**/*.js"],
  plugins: { "es-x": es },
  languageOptions: { ecmaVersion: 2022, sourceType: "script", globals: globals.browser },
  rules: {
    ...js.configs.recommended.rules,
    eqeqeq: "error",
    "no-var": "error",
    "prefer-const": "error",
    // The oldest browsers read all of ES2022 but these two, which came to Safari in 16.4.
    ...es.configs["flat/restrict-to-es2022"].rules,
    "es-x/no-class-static-block": "error",
    "es-x/no-regexp-lookbehind-assertions": "error",
    "no-restricted-globals": ["error", ...lackingGlobals],
    "no-restricted-properties": ["error", ...lackingMembers],
  },
};

// The oldest browsers have whatever all browsers had by 2021. Anything later must be listed here.
const laterStyles = {
  available: 2021,
  allowSelectors: ["backdrop", "focus-visible", "has"],
  allowUnits: ["dvh"],
  allowProperties: [
    "appearance", "color-scheme", "outline", "rotate",
    // Some of them need a -webkit- twin beside these.
    "box-decoration-break", "hyphens", "print-color-adjust", "text-size-adjust",
    // Some of them pass over these, and the page reads as well.
    "hyphenate-limit-chars", "overflow-anchor", "resize",
  ],
  allowPropertyValues: {
    "align-self": ["end", "start"],
    "overflow-wrap": ["anywhere"],
    // Some of them pass over these two, and the rule below, at a small cost to the layout.
    "break-after": ["avoid"],
    "text-indent": ["each-line", "hanging"],
  },
  allowAtRules: ["page"],
};

const styles = {
  files: ["**/*.css"],
  plugins: { css },
  language: "css/css",
  rules: {
    "css/use-baseline": ["error", laterStyles],
    "no-restricted-syntax": ["error", { selector: "FeatureRange", message: "Safari before 16.4 needs min-width or max-width." }],
  },
};

// Released files are kept as they were.
export default [{ ignores: ["**/testdata/"] }, scripts, styles];
