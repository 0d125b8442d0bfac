// Paths are from the repository's root, where check.sh runs the linter.

import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-shadow": "error", "no-var": "error", "prefer-const": "error" } },
  {
    files: ["uhp/**"],
    languageOptions: { sourceType: "script", globals: globals.browser },
    // A name or a comment from a game file must never be read as markup.
    rules: {
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({ property })),
      ],
    },
  },
  { files: ["tests/**"], languageOptions: { globals: { ...globals.node, document: "readonly" } } },
];
