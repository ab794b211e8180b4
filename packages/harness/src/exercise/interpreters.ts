import { spawnSync } from "node:child_process";
import { dirname, resolve } from "node:path";
import { InputError, quote } from "@korak/core-ts";
import { adapterPath } from "../adapters.ts";
import type { Launch } from "../outside/running-command.ts";
import { MOST_MEMORY_MIB } from "./faults.ts";
import type { Program } from "./submissions.ts";

const PYTHONS = ["python3", "python", "py"];
const PYTHON_ENV = {
  // Sets then come in the same order on every run.
  PYTHONHASHSEED: "0",
  PYTHONUTF8: "1",
  PYTHONIOENCODING: "utf-8:replace",
  // Each of NumPy's threads would count against the memory.
  OPENBLAS_NUM_THREADS: "1",
  MPLBACKEND: "agg",
};

/** The interpreter itself, since a version manager's shim can take longer than checking a file. */
function findPython(named: string | undefined): string {
  const probe = "import sys, json; assert sys.version_info >= (3, 8); print(json.dumps(sys.executable))";
  for (const program of named === undefined ? PYTHONS : [named || "-"]) {
    const { status, stdout } = spawnSync(program, ["-I", "-c", probe], { encoding: "utf8", timeout: 30_000 });
    if (status === 0 && /^".+"\s*$/.test(stdout)) return JSON.parse(stdout);
  }
  throw new InputError(
    named === undefined
      ? "these files need Python 3.8 or later; install it, or name it with --python"
      : `${quote(named)} is not Python 3.8 or later; give --python the path of one`,
  );
}

/** Gives the way to start each file's adapter. It refuses at once if an interpreter is missing. */
export function launcher(files: Program[], python: string | undefined): (file: Program) => Launch {
  const interpreter = files.some(({ language }) => language === "python") ? findPython(python) : "";
  return ({ path: relative, language }) => {
    const [program, ...flags] =
      language === "python"
        ? [interpreter, "-B", adapterPath("adapter.py")]
        : [process.execPath, `--max-old-space-size=${MOST_MEMORY_MIB}`, adapterPath("adapter.mjs")];
    const path = resolve(relative);
    const args = [...flags, path, String(MOST_MEMORY_MIB)];
    return { program, args, cwd: dirname(path), env: { ...process.env, ...PYTHON_ENV } };
  };
}
