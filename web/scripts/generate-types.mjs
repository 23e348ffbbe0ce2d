// Writes src/api/schema.d.ts from the server's models.
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import openapi, { astToString } from "openapi-typescript";

const target = new URL("../src/api/schema.d.ts", import.meta.url);
const python = process.env.PYTHON ?? "python";
const document = JSON.parse(execFileSync(python, ["-m", "houserules.server.openapi"]).toString());
const types = await openapi(
  { ...document, paths: {} },
  { rootTypes: true, rootTypesNoSchemaPrefix: true, defaultNonNullable: false },
);
const text = `// Generated from the server's models by \`npm run types\`.\n${astToString(types)}`;
writeFileSync(target, text);
