// Makes the JSON Schema of race boards, for editors, from the validator that Korak itself uses.
import { toJsonSchema } from "@valibot/to-json-schema";
import { build } from "rolldown";
import { root } from "./pnpm.js";

export async function raceBoardSchema() {
  // Node 20 cannot import TypeScript.
  const { output } = await build({ input: "packages/core-ts/src/race/schema.ts", cwd: root, write: false });
  const { SHAPES } = await import(`data:text/javascript,${encodeURIComponent(output[0].code)}`);
  const { board, ...parts } = SHAPES;
  return toJsonSchema(board.schema, {
    typeMode: "output",
    definitions: Object.fromEntries(Object.entries(parts).map(([name, { schema }]) => [name, schema])),
    // JSON has no other numbers.
    ignoreActions: ["finite"],
    overrideSchema: ({ valibotSchema }) => (valibotSchema.type === "custom" ? { type: "object" } : undefined),
  });
}
