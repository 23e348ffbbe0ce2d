// Fails when the scripts that the built lobby loads at first exceed the budget.
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";

const BUDGET = 250_000;
const built = new URL("../../src/houserules/server/static/", import.meta.url);
const page = readFileSync(new URL("index.html", built), "utf8");
const scripts = [...page.matchAll(/(?:src|href)="\/([^"]+\.js)"/g)].map((match) => match[1]);
if (scripts.length === 0) throw new Error("index.html names no script");

const bytes = scripts
  .map((path) => gzipSync(readFileSync(new URL(path, built))).length)
  .reduce((sum, size) => sum + size);
console.log(`The lobby loads ${Math.round(bytes / 1000)} KB of gzipped script.`);
if (bytes >= BUDGET) throw new Error(`That is over the budget of ${BUDGET / 1000} KB.`);
