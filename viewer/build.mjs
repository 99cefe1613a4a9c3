// Bundles src/ into dist/, or into the folder that is named.
import { readFileSync, writeFileSync } from "node:fs";

import { buildSync } from "esbuild";

const read = (file) => readFileSync(file, "utf8");
const notice = (name) =>
  `/*! ${name} ${JSON.parse(read(`node_modules/${name}/package.json`)).version}\n\n${read(`node_modules/${name}/LICENSE`).replaceAll("\r", "").trim()}\n*/`;

const { outputFiles } = buildSync({
  entryPoints: { viewer: "src/main.ts" },
  outdir: process.argv[2] ?? "dist",
  bundle: true,
  minify: true,
  format: "iife",
  target: ["es2022", "chrome100", "firefox100", "safari16"],
  legalComments: "none",
  banner: { js: ["three", "uplot"].map(notice).join("\n") },
  write: false,
});
for (const { path, text } of outputFiles) {
  if (/<!--|<\/script|<\/style/i.test(text)) throw new Error(`${path} holds markup, so it cannot go into a page.`);
  writeFileSync(path, text);
}
