import css from "@eslint/css";
import js from "@eslint/js";

const rules = {
  ...js.configs.recommended.rules,
  eqeqeq: "error",
  "max-lines-per-function": ["error", 70],
  "no-undef": "off", // The type checker knows the globals, and reports these.
  "no-var": "error",
  "prefer-const": "error",
  // A user's text must stay text.
  "no-restricted-properties": [
    "error",
    ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({ property })),
  ],
};

export default [
  { files: ["tests/**/*.js"], rules },
  { files: ["{src,web}/**/*.js"], rules, languageOptions: { sourceType: "script" } },
  {
    files: ["{src,web}/**/*.css"],
    plugins: { css },
    language: "css/css",
    rules: {
      ...css.configs.recommended.rules,
      // The style sheets share their variables.
      "css/no-invalid-properties": ["error", { allowUnknownVariables: true }],
    },
  },
];
