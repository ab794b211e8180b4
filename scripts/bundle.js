// Makes dist/, the installable package:
//
//   lib/       the command and the library, with their dependencies
//   kernels/   the WebAssembly and its worker; assets/ has what PNG output needs
//   types/     the declarations
//
// The code finds kernels/ and assets/ one folder above itself, here as in the workspace.
import { chmodSync, cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { build } from "esbuild";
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

const { metafile } = await build({
  entryPoints: {
    cli: "apps/cli/src/main.ts",
    index: "packages/library/src/index.ts",
    sl: "packages/library/src/sl.ts",
  },
  outdir: "dist/lib",
  bundle: true,
  splitting: true,
  format: "esm",
  platform: "node",
  target: "node20",
  metafile: true,
  // CommonJS dependencies call require() for Node's own modules.
  banner: {
    js: 'import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);',
  },
});
chmodSync("dist/lib/cli.js", 0o755);
writeFileSync("dist/THIRD-PARTY-LICENSES.txt", licencesOf(Object.keys(metafile.inputs)));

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
