// What a file that was handed in is: a program, a suite of tests, or something that cannot be run.
import { basename, extname } from "node:path";
import type { Language } from "./languages.ts";
import { NAMES, type Name } from "./names.ts";

const LANGUAGES = new Map<string, Language>([
  [".py", "python"],
  [".js", "javascript"],
  [".mjs", "javascript"],
  [".cjs", "javascript"],
]);
export const ENDINGS = [...LANGUAGES.keys()].join(", ");

export const languageOf = (file: string) => LANGUAGES.get(extname(file).toLowerCase());

/** What editors, interpreters and archivers leave behind. */
export const isClutter = (name: string) =>
  /^(\..*|~\$.*|__pycache__|__MACOSX|node_modules|site-packages|Thumbs\.db|desktop\.ini)$/.test(name);

const OTHER_FILES: [RegExp, string][] = [
  [/\.(zip|rar|7z|tar|t?gz|bz2|xz)$/i, "is an archive, which is not opened; unpack it, and check its files"],
  [/\.ipynb$/i, "is a notebook; export it as a script"],
  [/\.(py|[mc]?js)\.txt$/i, "is saved as text; take .txt off its name"],
  [/\.(docx?|odt|rtf|pages|pdf|html?|md|txt)$/i, "is a document, and not a program"],
  [/\.(png|jpe?g|heic|gif)$/i, "is a picture, and not a program"],
];

export function whyNotAProgram(file: string): string {
  return OTHER_FILES.find(([ending]) => ending.test(file))?.[1] ?? `does not end in ${ENDINGS}`;
}

const DEFINITION =
  /^(?:export +|async +|\xEF\xBB\xBF|\xFF\xFE)*(?:(?:def|class|function\*?) +(\w+)|(?:const +|let +|var +|(?:module\.)?exports\.)?(\w+) *= *(?:lambda|function|class|\([^()\n]*\) *=>|\w+ *=>))/gm;

/** The exercises' names that a file's text defines itself, and does not merely import or call. */
export function namesDefinedIn(source: string): Name[] {
  const words = new Set(Array.from(source.matchAll(DEFINITION), (match) => match[1] ?? match[2]));
  return NAMES.filter((name) => words.has(name));
}

export function namesMentionedIn(source: string): Name[] {
  const words = new Set(source.split(/\W+/));
  return NAMES.filter((name) => words.has(name));
}

export const isNamedAsTests = (file: string) =>
  /(^|[\W_])(test(s|i)?|conftest|spec)[\W_\d]/i.test(basename(file));

const TESTING = /^(import|from) (unittest|pytest)\b|^def test_|["'](node:test|vitest|@jest\/globals)["']/m;
const IMPORTING = /\b(import|require)\b/;

/** Students often write their solution into the file with the tests, which is then no mere suite. */
export function isSuite(file: string, source: string): boolean {
  const isForTesting = TESTING.test(source) || (isNamedAsTests(file) && IMPORTING.test(source));
  return isForTesting && namesDefinedIn(source).length === 0;
}
