import { existsSync, readdirSync, realpathSync, statSync } from "node:fs";
import { extname, join, resolve } from "node:path";
import { InputError } from "@korak/core-ts";
import type { Language } from "./languages.ts";

export interface Submission {
  file: string;
  language: Language;
}

export interface Submissions {
  files: Submission[];
  /** What else the folders hold, so that nobody's work goes unnoticed. */
  skipped: string[];
}

const LANGUAGES = new Map<string, Language>([
  [".py", "python"],
  [".js", "javascript"],
  [".mjs", "javascript"],
  [".cjs", "javascript"],
]);
const ENDINGS = [...LANGUAGES.keys()].join(", ");
/** What editors, interpreters and archivers leave behind. */
const CLUTTER = /^(\..*|__pycache__|__MACOSX|node_modules|Thumbs\.db|desktop\.ini)$/;

const languageOf = (file: string) => LANGUAGES.get(extname(file).toLowerCase());

function tried<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

/** The files that were named, in that order, with each folder's own in order of name. */
export function findSubmissions(paths: readonly string[]): Submissions {
  const found: Submissions = { files: [], skipped: [] };
  const seen = new Set<string>();
  const { compare } = new Intl.Collator("sl", { numeric: true });
  for (const named of paths) {
    const kind = tried(() => statSync(named));
    const refusal = (reason: string) => new InputError(reason, { location: { file: named } });
    if (!kind) throw refusal("there is no such file or folder");
    if (!kind.isDirectory() && !(kind.isFile() && languageOf(named)))
      throw refusal(`--exercise takes folders, and files that end in ${ENDINGS}`);

    const waiting = [named];
    for (let path = waiting.pop(); path !== undefined; path = waiting.pop()) {
      const [file, language] = [path, languageOf(path)];
      const stats = tried(() => statSync(file));
      const identity = (stats?.isDirectory() && tried(() => realpathSync(file))) || resolve(file);
      if (seen.has(identity)) continue;
      seen.add(identity);
      const entries = stats?.isDirectory() ? tried(() => readdirSync(file)) : undefined;
      if (entries) {
        const isEnvironment = file !== named && existsSync(join(file, "pyvenv.cfg"));
        const names = isEnvironment ? [] : entries.filter((name) => !CLUTTER.test(name));
        for (const name of names.sort(compare).reverse()) waiting.push(join(file, name));
      } else if (language && (!stats || stats.isFile())) found.files.push({ file, language });
      else found.skipped.push(file);
    }
  }
  if (found.files.length > 0) return found;
  const hint = found.skipped.length > 0 ? "; unpack archives, and export notebooks as scripts" : "";
  throw new InputError(`found no file that ends in ${ENDINGS}${hint}`);
}
