// Makes dist/, the installable package:
//
//   cli/       the command; see command.js
//   lib/       the library
//   kernels/   the WebAssembly and its worker; assets/ has what PNG output needs
//   types/     the declarations
//
// The code finds kernels/ and assets/ one folder above itself, here as in the workspace.
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { build } from "rolldown";
import { commandBundle, finishCommand } from "./command.js";
import { writeDeclarations } from "./declarations.js";
import { root } from "./pnpm.js";

process.chdir(root);
rmSync("dist", { recursive: true, force: true });
cpSync("packages/core-as/kernels", "dist/kernels", {
  recursive: true,
  filter: (path) => !path.includes("unshared"),
});
cpSync("packages/render/assets", "dist/assets", { recursive: true });
cpSync("packages/formats/race-board.schema.json", "dist/race-board.schema.json");
writeDeclarations(["packages/library/src/index.ts", "packages/library/src/sl.ts"], "dist/types");

const shared = { platform: "node", transform: { target: "node20" }, logLevel: "warn" };
const bundles = await build([
  {
    ...shared,
    input: { index: "packages/library/src/index.ts", sl: "packages/library/src/sl.ts" },
    output: { dir: "dist/lib", format: "esm" },
  },
  { ...shared, ...commandBundle },
]);
const inputs = bundles.flatMap(({ output }) => output.flatMap(({ moduleIds = [] }) => moduleIds));
writeFileSync("dist/THIRD-PARTY-LICENSES.txt", licencesOf(inputs.map((path) => path.replaceAll("\\", "/"))));
finishCommand();

function licencesOf(inputs) {
  const folders = new Set(
    inputs.flatMap((path) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []),
  );
  const notices = [...folders].sort().map((folder) => {
    const { name, version, license } = JSON.parse(readFileSync(`${folder}/package.json`, "utf8"));
    const file = readdirSync(folder).find((it) => /^licen[cs]e/i.test(it));
    return `${name} ${version} (${license})\n\n${file ? readFileSync(`${folder}/${file}`, "utf8") : ""}`;
  });
  return notices.join(`\n${"-".repeat(80)}\n\n`);
}
