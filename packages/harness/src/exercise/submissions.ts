// From the files, folders and zips that were given to the students and their programs.
import { copyFileSync, existsSync, readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { basename, extname, join, parse, resolve } from "node:path";
import { InputError } from "@korak/core-ts";
import { ScratchFolder } from "../protocol/scratch.ts";
import { ownerOf } from "./course-sites.ts";
import {
  ENDINGS,
  isClutter,
  isNamedAsTests,
  isSuite,
  languageOf,
  namesDefinedIn,
  whyNotAProgram,
} from "./handed-in.ts";
import type { Language } from "./languages.ts";

interface Place {
  /** As reports show it, such as "class.zip/ana.py". */
  file: string;
  /** Where it is on the disk. */
  path: string;
}

export interface Program extends Place {
  language: Language;
  /** One character for each byte. It serves only to look for names. */
  source: string;
}

/** A file that is not run. */
interface Skipped {
  file: string;
  reason: string;
}

export interface Submission {
  student: string;
  /** The course site's number for the student. */
  id: string | null;
  programs: Program[];
  skipped: Skipped[];
}

export interface Submissions {
  submissions: Submission[];
  /** Every file that is not run, so that nobody's work goes unnoticed. */
  skipped: string[];
}

/** A file, or a folder with all the files below it. */
interface Entry extends Place, Pick<Submission, "programs" | "skipped"> {
  /** Only a folder has them. */
  children?: Entry[];
}

export const SUITE = "has only tests, and no solution";
const { compare } = new Intl.Collator("sl", { numeric: true });

/** Zips stay unpacked, in a temporary folder, for as long as `work` runs. */
export async function withSubmissions<Result>(
  paths: readonly string[],
  work: (found: Submissions) => Promise<Result>,
): Promise<Result> {
  let scratch: ScratchFolder | undefined;
  const newFolder = () => {
    scratch ??= new ScratchFolder();
    return scratch.folder();
  };
  try {
    const seen = new Set<string>();
    const entries: Entry[] = [];
    for (const file of paths) {
      const isZip = kindOf(file) === "zip";
      if (isZip && seen.has(resolve(file))) continue;
      let [path, unreadable] = [file, new Map<string, string>()];
      if (isZip) {
        seen.add(resolve(file));
        path = newFolder();
        unreadable = await (await import("./zip.ts")).unpack(file, path);
      }
      for (const given of read({ file, path }, seen, unreadable)) entries.push(...studentsIn(given, isZip));
    }
    if (entries.length === 0)
      throw new InputError(`found no file; --exercise needs some that end in ${ENDINGS}`);
    const skipped = entries.flatMap((entry) => entry.skipped.map(({ file }) => file));
    const students = entries.filter((entry) => !isTeachersSuite(entry));
    const submissions = byStudent(students.length > 0 ? students : entries);
    for (const { programs } of submissions) restoreNames(programs, newFolder);
    return await work({ submissions, skipped });
  } finally {
    scratch?.remove();
  }
}

function tried<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

function kindOf(file: string): "zip" | "other" {
  const refusal = (reason: string) => new InputError(reason, { location: { file } });
  const stats = tried(() => statSync(file));
  if (!stats) throw refusal("there is no such file or folder");
  if (stats.isDirectory() || (stats.isFile() && languageOf(file))) return "other";
  if (stats.isFile() && extname(file).toLowerCase() === ".zip") return "zip";
  throw refusal(`--exercise takes folders, and files that end in .zip, ${ENDINGS}`);
}

/** Nothing if it has been read already, as through a link. */
function read(place: Place, seen: Set<string>, unreadable: Map<string, string>): Entry[] {
  const { file, path } = place;
  const skip = (reason: string) => [{ ...place, programs: [], skipped: [{ file, reason }] }];
  try {
    const stats = statSync(path);
    const identity = stats.isDirectory() ? realpathSync(path) : resolve(path);
    if (seen.has(identity)) return [];
    seen.add(identity);
    if (stats.isDirectory()) {
      const children = readdirSync(path)
        .filter((name) => !isClutter(name) && !existsSync(join(path, name, "pyvenv.cfg")))
        .sort(compare)
        .flatMap((name) => read({ file: join(file, name), path: join(path, name) }, seen, unreadable));
      const [programs, skipped] = [
        children.flatMap((it) => it.programs),
        children.flatMap((it) => it.skipped),
      ];
      return [{ ...place, programs, skipped, children }];
    }
    const language = languageOf(path);
    if (!language) return skip(whyNotAProgram(path));
    if (!stats.isFile()) return skip("is not a plain file");
    if (unreadable.has(path)) return skip(unreadable.get(path) as string);
    // Without its zeros, UTF-16 shows its names too.
    const source = readFileSync(path, "latin1").replaceAll("\0", "");
    return isSuite(path, source)
      ? skip(SUITE)
      : [{ ...place, programs: [{ ...place, language, source }], skipped: [] }];
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (!code) throw error;
    return skip(`cannot be read (${code}); mend its name, its link or its permissions`);
  }
}

const ownerOfEntry = ({ file }: Entry) => ownerOf(basename(file).normalize());

/** Tests that lie among the students, under a name that is nobody's. */
function isTeachersSuite(entry: Entry): boolean {
  const isAllTests = entry.programs.length === 0 && entry.skipped.some(({ reason }) => reason === SUITE);
  return isAllTests && isNamedAsTests(`${entry.file}.`) && !ownerOfEntry(entry);
}

function studentsIn(given: Entry, isZip: boolean): Entry[] {
  if (!given.children || (!isZip && ownerOfEntry(given))) return [given];
  let { children } = given;
  while (children.length === 1 && isWrapping(children[0], isZip)) children = children[0].children ?? [];
  return children;
}

/**
 * Whether a lone folder holds the class, and not one student's files. Archivers wrap what they pack, so in a zip two
 * works are enough. Elsewhere two of them must have the same function.
 */
function isWrapping(folder: Entry, isZip: boolean): boolean {
  const { children } = folder;
  if (!children || ownerOfEntry(folder)) return false;
  if (children.some(ownerOfEntry)) return true;
  if (children.length === 1) return isWrapping(children[0], isZip);
  const works = children.filter((it) => (it.children || it.programs.length > 0) && !isTeachersSuite(it));
  if (isZip) return works.length > 1;
  const names = works.flatMap(({ programs }) => [
    ...new Set(programs.flatMap((it) => namesDefinedIn(it.source))),
  ]);
  return new Set(names).size < names.length;
}

/** Joins the entries that a site has marked as one student's, and tells namesakes apart. */
function byStudent(entries: Entry[]): Submission[] {
  const found = new Map<string, Submission & { fullName: string }>();
  for (const entry of entries) {
    const { file, children, programs, skipped } = entry;
    const owner = ownerOfEntry(entry);
    const student = owner?.name ?? (children ? basename(file) : parse(file).name).normalize();
    const fullName = owner ? `${owner.name} (${owner.id})` : file;
    const submission = found.get(fullName) ?? {
      student,
      id: owner?.id ?? null,
      fullName,
      programs: [],
      skipped: [],
    };
    submission.programs.push(...programs);
    submission.skipped.push(...skipped);
    found.set(fullName, submission);
  }
  const counts = new Map<string, number>();
  for (const { student } of found.values()) counts.set(student, (counts.get(student) ?? 0) + 1);
  return Array.from(found.values(), ({ fullName, ...it }) =>
    counts.get(it.student) === 1 ? it : { ...it, student: fullName },
  );
}

/** Programs that a site has renamed can import each other only as copies under their own names. */
function restoreNames(programs: Program[], newFolder: () => string): void {
  const names = programs.map(({ file }) => ownerOf(basename(file))?.original ?? "");
  if (names.length < 2 || !names.every(languageOf) || new Set(names).size < names.length) return;
  const folder = newFolder();
  for (const [at, program] of programs.entries()) {
    copyFileSync(program.path, join(folder, names[at]));
    program.path = join(folder, names[at]);
  }
}
