import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import globals from "globals";
import typescript from "typescript-eslint";

// Names come from users' files, so no page may turn a string into markup.
const markupSinks = ["innerHTML", "outerHTML", "insertAdjacentHTML"].map(
  (property) => ({ property, message: "Build elements, so text stays text." }),
);

export default defineConfig(
  { ignores: ["build", "out", "**/dist"] },
  js.configs.recommended,
  { rules: { "no-restricted-properties": ["error", ...markupSinks] } },
  {
    files: ["**/*.ts"],
    extends: [typescript.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      "@typescript-eslint/no-confusing-void-expression": [
        "error",
        { ignoreArrowShorthand: true },
      ],
      "@typescript-eslint/restrict-template-expressions": [
        "error",
        { allowNumber: true },
      ],
    },
  },
  {
    // Tests run in Node and hand functions to the browser.
    files: ["**/*.js", "**/*.mjs"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
);
