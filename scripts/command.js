// How the command is bundled. A tiny job may take little longer than starting Node, so the command is
// CommonJS, which Node loads sooner than modules, and what most runs need is one precompiled file.
import { execFileSync } from "node:child_process";
import { chmodSync, cpSync, rmSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

/** What these files import, once the library is shaken out, goes with them. */
const COMMON = /[/\\]apps[/\\]cli[/\\]src[/\\]/;
const SELDOM =
  /[/\\](main|pictures|solver|(describe-)?(tuning|best|policy)|rivers|part-files|board-file|compare[/\\](actions|exercise|results))\.ts$/;

export const lazyChildProcess = {
  name: "lazy-child-process",
  resolveId: {
    filter: { id: /^node:child_process$/ },
    handler: (_, importer) =>
      /node_modules[/\\]commander[/\\]/.test(importer)
        ? fileURLToPath(new URL("lazy-child-process.cjs", import.meta.url))
        : null,
  },
};

export const commandBundle = {
  input: "apps/cli/src/main.ts",
  output: {
    dir: "dist/cli",
    format: "cjs",
    entryFileNames: "main.cjs",
    chunkFileNames: "[name].cjs",
    dynamicImportInCjs: false,
    codeSplitting: { groups: [{ name: "common", test: (id) => COMMON.test(id) && !SELDOM.test(id) }] },
    // Functions keep their names, for stack traces. Node reads and holds ASCII source sooner than any other.
    minify: {
      compress: false,
      mangle: { toplevel: false },
      codegen: { removeWhitespace: true, asciiOnly: true },
    },
  },
};

const ARROW_BOARD = "dist/cli/warm-up.txt";
const WARM_UP_RUNS = [
  "kangaroo N3 E4",
  `arrows analyze ${ARROW_BOARD}`,
  "race simulate",
  "race shortest packages/core-ts/src/race/boards/bicikljanje.json",
];

export function finishCommand() {
  const launcher = "dist/cli/korak.cjs";
  cpSync("apps/cli/korak.cjs", launcher);
  chmodSync(launcher, 0o755);
  writeFileSync(ARROW_BOARD, "E1 W1\n");
  const env = { ...process.env, KORAK_WRITE_CODE_CACHE: "1" };
  for (const line of WARM_UP_RUNS)
    execFileSync(process.execPath, [launcher, ...line.split(" ")], { env, stdio: "pipe" });
  rmSync(ARROW_BOARD);
}
