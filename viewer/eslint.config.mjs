import typescript from "typescript-eslint";

const markup = ["innerHTML", "outerHTML", "insertAdjacentHTML"];

export default typescript.config({ ignores: ["dist"] }, typescript.configs.recommended, {
  rules: {
    eqeqeq: "error",
    "max-lines-per-function": ["error", 80],
    "no-restricted-properties": [
      "error",
      ...markup.map((property) => ({ property, message: "Names must stay text. Use element() of dom.ts." })),
    ],
  },
});
