import js from "@eslint/js";
import globals from "globals";

export default [
    { ignores: ["build/"] },
    js.configs.recommended,
    // Plain scripts, since a browser loads no module from file://.
    { files: ["app/**/*.js"], languageOptions: { sourceType: "script", globals: globals.browser } },
    { files: ["**/*.mjs"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
