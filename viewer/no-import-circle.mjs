// An ESLint rule against imports that lead back to their own file. Imports of types and dynamic ones count too.
import { existsSync, readFileSync } from "node:fs";
import { dirname, relative, resolve } from "node:path";

import ts from "typescript";

const importsOf = (file) =>
  ts
    .preProcessFile(readFileSync(file, "utf8"))
    .importedFiles.filter(({ fileName }) => fileName.startsWith("."))
    .flatMap(({ fileName }) => ["", "/index"].map((index) => resolve(dirname(file), `${fileName}${index}.ts`)))
    .filter(existsSync);

/** The files from `file` to `goal`, if imports lead there. */
function route(file, goal, seen = new Set()) {
  for (const next of importsOf(file)) {
    if (next === goal) return [file, goal];
    if (seen.has(next)) continue;
    const rest = route(next, goal, seen.add(next));
    if (rest) return [file, ...rest];
  }
}

export default {
  create: (context) => ({
    Program(node) {
      const circle = route(context.filename, context.filename)?.map((file) => relative(context.cwd, file));
      if (circle) context.report({ node, message: `These imports form a circle: ${circle.join(" -> ")}` });
    },
  }),
};
