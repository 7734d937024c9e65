// A JSON Schema in, TypeScript out. scripts/wire_types.py, at the top of the project, calls it.
import { text } from "node:stream/consumers";
import { compile } from "json-schema-to-typescript";

const { $defs } = JSON.parse(await text(process.stdin));
const anyOf = Object.keys($defs).map((name) => ({ $ref: `#/$defs/${name}` }));
const source = await compile({ $defs, anyOf }, "Wire", {
  additionalProperties: false,
  bannerComment: "// Generated from the Python types by scripts/wire_types.py. Do not edit.",
  style: { printWidth: 110 },
});
// The root exists only to reach every type, and pydantic names a generic type after its arguments.
process.stdout.write(source.replace(/export type Wire =[^;]*;\n/, "").replaceAll(/_(Any_)+/g, ""));
