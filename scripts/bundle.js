// Makes dist/, the installable package:
//
//   cli/       the command; see command.js
//   lib/       the library for Node
//   browser/   the library for browsers
//   kernels/   the WebAssembly and its worker; assets/ has what PNG output needs in Node
//   adapters/  what runs students' files for `--exercise`, and imports a `--module`
//   types/     the declarations
//
// The code finds kernels/, assets/ and adapters/ one folder above itself, here as in the workspace.
import { cpSync, rmSync, writeFileSync } from "node:fs";
import { build } from "rolldown";
import { commandBundle, finishCommand, lazyChildProcess } from "./command.js";
import { writeDeclarations } from "./declarations.js";
import { licences } from "./licences.js";
import { root } from "./pnpm.js";
import { raceBoardSchema } from "./schema.js";

const [index, browser, sl] = ["index", "browser", "sl"].map((name) => `packages/library/src/${name}.ts`);

process.chdir(root);
rmSync("dist", { recursive: true, force: true });
cpSync("packages/core-as/kernels", "dist/kernels", { recursive: true });
cpSync("packages/render/assets", "dist/assets", { recursive: true });
for (const name of ["adapter.py", "import.cjs"])
  cpSync(`packages/harness/adapters/${name}`, `dist/adapters/${name}`);
writeFileSync("dist/race-board.schema.json", `${JSON.stringify(await raceBoardSchema(), null, 2)}\n`);
writeDeclarations([index, browser, sl], "dist/types");

const shared = { transform: { target: "node20" }, logLevel: "warn", plugins: [licences("dist")] };
await build([
  { ...shared, platform: "node", input: { index, sl }, output: { dir: "dist/lib" } },
  { ...shared, platform: "browser", input: { index: browser, sl }, output: { dir: "dist/browser" } },
  {
    ...shared,
    platform: "node",
    input: "packages/harness/adapters/adapter.mjs",
    output: { file: "dist/adapters/adapter.mjs" },
  },
  { ...shared, platform: "node", ...commandBundle, plugins: [...shared.plugins, lazyChildProcess] },
]);
finishCommand();
