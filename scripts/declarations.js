// Writes the declarations that the public entries reach. The workspace's packages are not published, so
// their names become relative paths.
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { posix } from "node:path";

const EMITTED = "node_modules/.cache/korak-types";

/** Paths are relative to packages/, in the source as in `outDir`. */
function resolve(specifier, importer) {
  if (specifier.startsWith(".")) return posix.join(posix.dirname(importer), specifier);
  const [, name, subpath] = /^@korak\/([^/]+)(.*)$/.exec(specifier) ?? [];
  if (!name) throw new Error(`the public types must stand alone, but ${importer} imports ${specifier}`);
  const { exports } = JSON.parse(readFileSync(`packages/${name}/package.json`, "utf8"));
  return posix.join(name, exports[`.${subpath}`]);
}

export function writeDeclarations(entries, outDir) {
  rmSync(EMITTED, { recursive: true, force: true });
  const tsc = [
    "node_modules/typescript/bin/tsc",
    "-p",
    "packages/library/tsconfig.declarations.json",
    "--outDir",
    EMITTED,
  ];
  execFileSync(process.execPath, tsc, { stdio: "inherit" });

  const reached = new Set(entries.map((entry) => posix.relative("packages", entry)));
  for (const source of reached) {
    const file = source.replace(/\.ts$/, ".d.ts");
    const text = readFileSync(`${EMITTED}/${file}`, "utf8").replace(
      /(?<=from "|import\(")[^"]+(?="[;)])/g,
      (specifier) => {
        const target = resolve(specifier, source);
        reached.add(target);
        return `./${posix.relative(posix.dirname(source), target)}`.replace(/\.ts$/, ".js");
      },
    );
    mkdirSync(posix.dirname(`${outDir}/${file}`), { recursive: true });
    writeFileSync(`${outDir}/${file}`, text);
  }
}
