// Writes src/api/schema.d.ts from the server's models. With --check, fails if it is stale.
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import openapi, { astToString } from "openapi-typescript";

const target = new URL("../src/api/schema.d.ts", import.meta.url);
const python = process.env.PYTHON ?? "python";
const document = JSON.parse(execFileSync(python, ["-m", "houserules.server.openapi"]).toString());
const types = await openapi(
  { ...document, paths: {} },
  { rootTypes: true, rootTypesNoSchemaPrefix: true, defaultNonNullable: false },
);
const text = `// Generated from the server's models by \`npm run types\`.\n${astToString(types)}`;
if (!process.argv.includes("--check")) {
  writeFileSync(target, text);
} else if (readFileSync(target, "utf8") !== text) {
  console.error("src/api/schema.d.ts is behind the server's models: run `make generate`.");
  process.exitCode = 1;
}
