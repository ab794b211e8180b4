// Makes the JSON Schema of race boards, for editors, from the validator that Korak itself uses.
import { toJsonSchema } from "@valibot/to-json-schema";
import { build } from "rolldown";
import { root } from "./pnpm.js";

export async function raceBoardSchema() {
  // Node 20 cannot import TypeScript.
  const { output } = await build({ input: "packages/core-ts/src/race/schema.ts", cwd: root, write: false });
  const { boardSchema, fieldSchema } = await import(
    `data:text/javascript,${encodeURIComponent(output[0].code)}`
  );
  return toJsonSchema(boardSchema, {
    typeMode: "output",
    definitions: { field: fieldSchema },
    // JSON has no other numbers.
    ignoreActions: ["finite"],
    overrideSchema: ({ valibotSchema }) => (valibotSchema.type === "custom" ? { type: "object" } : undefined),
  });
}
