// `python3 build.py test` copies this beside ESLint, and runs it from the repository's root.
import js from "@eslint/js";
import globals from "globals";

const ES5 = ["assets/loader/{early,compression,copies,folder}.js"];

export default [
  { ignores: [".*/", "dist/", "build/", "test-results/"] },
  js.configs.recommended,
  { files: ["**/*.js"], ignores: ["assets/service-worker.js"], languageOptions: { globals: globals.browser } },
  { files: ["assets/service-worker.js"], languageOptions: { globals: globals.serviceworker } },
  { files: ["**/*.mjs"], languageOptions: { globals: globals.nodeBuiltin } },
  // ES5 has no `catch` without a variable.
  { files: ES5, rules: { "no-unused-vars": ["error", { caughtErrors: "none" }] } },
];
