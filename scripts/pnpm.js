// Runs the workspace's own pnpm after an install, so that a clone needs only Node and npm.
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));
const { packageManager } = JSON.parse(readFileSync(new URL("../package.json", import.meta.url), "utf8"));

/** The npm command that started this script must not pass on flags such as --global or --dry-run. */
const NPM_FLAGS =
  /^npm_config_(global|prefix|local_prefix|location|dry_run|json|omit|only|production|workspaces?)$/i;
const env = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !NPM_FLAGS.test(name))),
  TURBO_TELEMETRY_DISABLED: "1",
  KORAK_INSIDE_PNPM: "1",
};

const TO_STANDARD_ERROR = ["ignore", 2, 2];

function pnpm(args, stdio) {
  const npx = ["--yes", "--prefer-offline", "--loglevel=error", packageManager, ...args];
  const { status, error } = spawnSync("npx", npx, {
    cwd: root,
    env,
    stdio,
    shell: process.platform === "win32",
  });
  if (error) console.error(`could not run npx: ${error.message}`);
  if (status !== 0) process.exit(status ?? 1);
}

function install() {
  pnpm(["install", "--frozen-lockfile", "--prod=false", "--loglevel=error"], TO_STANDARD_ERROR);
}

/** Builds dist/ and leaves standard output alone. */
export function buildPackage() {
  install();
  pnpm(["exec", "turbo", "run", "bundle", "--output-logs=errors-only"], TO_STANDARD_ERROR);
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  install();
  pnpm(process.argv.slice(2), "inherit");
}
