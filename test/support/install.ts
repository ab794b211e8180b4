import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./cli.ts";

/** As in a user's shell: nothing from the npm, pnpm or test run around this one. */
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_(?!config_(registry|cache))|pnpm_|korak_|vitest|node_env|node_path)/i.test(name),
  ),
);
env.NODE_EXTRA_CA_CERTS = process.env.KORAK_CA_CERTS;
env.PATH = env.PATH.split(":")
  .filter((path) => !path.includes("node_modules"))
  .join(":");
export const run = (cwd, command, ...args) =>
  execFileSync(command, args, { cwd, env, encoding: "utf8", stdio: "pipe", timeout: 600_000 });

/** Packs what is built, from a copy in `folder`, and returns the tarball's path. */
export function packBuilt(folder) {
  for (const name of ["dist", "package.json", "README.md", "LICENSE"])
    cpSync(join(ROOT, name), join(folder, name), { recursive: true });
  run(folder, "npm", "pkg", "delete", "scripts.prepare", "scripts.prepack");
  return join(folder, run(folder, "npm", "pack", "--silent").trim());
}

export function newProject(folder) {
  mkdirSync(folder);
  writeFileSync(join(folder, "package.json"), JSON.stringify({ type: "module", private: true }));
  return folder;
}

/** Checks a project's script against the installed declarations, and writes its JavaScript beside it. */
export function compile(project, script, ...flags) {
  const tsc = join(ROOT, "node_modules/typescript/bin/tsc");
  run(project, process.execPath, tsc, script, "--strict", "--skipLibCheck", "false", ...flags);
}
