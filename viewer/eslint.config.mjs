import typescript from "typescript-eslint";

import noImportCircle from "./no-import-circle.mjs";

const markup = ["innerHTML", "outerHTML", "insertAdjacentHTML"];

export default typescript.config({ ignores: ["dist"] }, typescript.configs.recommended, {
  plugins: { local: { rules: { "no-import-circle": noImportCircle } } },
  rules: {
    eqeqeq: "error",
    "local/no-import-circle": "error",
    "max-lines-per-function": ["error", 80],
    "no-restricted-properties": [
      "error",
      ...markup.map((property) => ({ property, message: "Names must stay text. Use element() of dom.ts." })),
    ],
  },
});
