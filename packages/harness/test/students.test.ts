// From what a course's site hands out to a row for each student.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { LimitError } from "@korak/core-ts";
import { zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { formatGradeReport, gradeCsv, gradeFiles, rankFiles } from "../src/exercise/index.ts";
import { withSubmissions } from "../src/exercise/submissions.ts";
import { example, folderOf, hasPython, saved, useScratchFolders } from "./support.ts";

useScratchFolders();

const RIGHT = readFileSync(example("exercise.py"), "utf8");
const ARROWS = RIGHT.slice(0, RIGHT.indexOf("# Bicikljanje"));
const RACE = RIGHT.slice(RIGHT.indexOf("# Bicikljanje"), RIGHT.indexOf("# The kangaroo"));
const WORK = "def visina(p): return len(p)\n";
const SUITE =
  "import unittest\nfrom naloga import *\nclass Test(unittest.TestCase):\n  def test_pot(self): pot([])\n";
const QUICK = { seed: 1, cases: 0, timeout: 0.5 };

function zipOf(files, edit = (bytes) => bytes) {
  const entries = Object.entries(files).map(([name, text]) => [name, Buffer.from(text)]);
  return saved(edit(Buffer.from(zipSync(Object.fromEntries(entries)))), "zip");
}

/** Puts bytes of any encoding in place of an ASCII name that is as long. */
const renamed = (from, to) => (zip) =>
  Buffer.from(zip.toString("latin1").replaceAll(from, Buffer.from(to).toString("latin1")), "latin1");

/** Changes a field of the first entry in the zip's directory. */
const patched = (offset, bytes, value) => (zip) => {
  zip.writeUIntLE(value, zip.indexOf("PK\x01\x02") + offset, bytes);
  return zip;
};

/** Each student's programs, and the reasons for the other files. */
const found = (...paths) =>
  withSubmissions(paths, async ({ submissions }) =>
    Object.fromEntries(
      submissions.map(({ student, programs, skipped }) => [
        student,
        [
          ...programs.map(({ file }) => basename(file)),
          ...skipped.map(({ reason }) => reason.split(/[,;]/)[0]),
        ],
      ]),
    ),
  );

describe.each([
  ["zip", zipOf],
  ["folder", folderOf],
])("the students in a %s", (_, packed) => {
  test("from Moodle", async () => {
    const files = {
      "Žiga Čuk_11_assignsubmission_file/naloga.py": WORK,
      "Žiga Čuk_11_assignsubmission_file/testi.py": SUITE,
      "Žiga Čuk_11_assignsubmission_onlinetext/onlinetext.html": "",
      "Ana Novak_12_assignsubmission_file_/testi.py": WORK + SUITE,
      "Ana Novak_13_assignsubmission_file_/naloga.rar": "",
      "Bor Kos_14_assignsubmission_file_testi.py": SUITE,
    };
    expect(await found(packed(files))).toEqual({
      "Žiga Čuk": ["naloga.py", "has only tests", "is a document"],
      "Ana Novak (12)": ["testi.py"],
      "Ana Novak (13)": ["is an archive"],
      "Bor Kos": ["has only tests"],
    });
  });

  test("from Canvas", async () => {
    const files = {
      "novakana_3401_2084902_naloga-1.py": WORK,
      "novakana_3401_2084903_slika.png": "",
      "kosbor_LATE_3402_2084904_naloga.ipynb": "",
      "zupancene_3403_text.html": "",
    };
    expect(await found(packed(files))).toEqual({
      novakana: ["novakana_3401_2084902_naloga-1.py", "is a picture"],
      kosbor: ["is a notebook"],
      zupancene: ["is a document"],
    });
  });

  test("in one wrapping folder, with the teacher's tests and what macOS adds", async () => {
    const files = {
      [`Oddaje/${"Špela".normalize("NFD")}.py`]: WORK,
      "Oddaje/bor/src/a.py": WORK,
      "Oddaje/bor/venv/pyvenv.cfg": "",
      "Oddaje/bor/venv/bin/activate_this.py": "",
      "Oddaje/cene.py": SUITE,
      "Oddaje/testi.py": SUITE,
      "Oddaje/.DS_Store": "",
      "__MACOSX/Oddaje/._bor": "",
    };
    const students = await found(packed(files));
    expect(Object.keys(students)).toEqual(["bor", "cene", "Špela"]);
    expect(students.bor).toEqual(["a.py"]);
  });

  test("a lone student's folder is no wrapping", async () => {
    const files = { "ana/naloga.py": WORK, "ana/test_naloga.py": SUITE, "ana/opis.pdf": "" };
    expect(Object.keys(await found(packed(files)))).toEqual(["ana"]);
  });
});

describe("a zip", () => {
  test.for([
    ["UTF-8 that it does not declare", "XXXXXXXX", Buffer.from("Čšžan")],
    ["code page 852", "XXXXX", [0xac, 0xe7, 0xa7, 0x61, 0x6e]],
  ])("may have names in %s", async ([, placeholder, bytes]) => {
    const zip = zipOf({ [`${placeholder}.py`]: WORK }, renamed(placeholder, bytes));
    expect(await found(zip)).toEqual({ Čšžan: ["Čšžan.py"] });
  });

  test("is unpacked only into its temporary folder", async () => {
    const beside = dirname(saved(""));
    const zip = zipOf({ "../../../up.py": WORK, "..\\..\\ana\\a.py": WORK, [`${beside}/full.py`]: WORK });
    expect(
      Object.values(await found(zip))
        .flat()
        .sort(),
    ).toEqual(["a.py", "full.py", "up.py"]);
    expect(readdirSync(beside).filter((name) => /^(up|full|ana)/.test(name))).toEqual([]);
  });

  test("keeps the row of a student whose file cannot be unpacked", async () => {
    const files = { "ana.py": WORK, "bor.py": WORK, "eva/": "" };
    const lzma = await found(zipOf(files, patched(10, 2, 14)));
    expect(lzma).toEqual({ ana: ["has a password or an unusual compression"], bor: ["bor.py"], eva: [] });
    expect((await found(zipOf(files, renamed("bor", "ana")))).ana).toEqual(["is in the zip more than once"]);
  });

  test.for([
    ["text", renamed("len(p)", "len(q)"), 0],
    ["checksum", patched(16, 4, 1), 6],
    ["size", patched(24, 4, 5), 6],
    ["packed data", (zip) => zip.fill(0xff, 36, 40), 6],
  ])("grades nobody on a file with damaged %s", async ([, damage, level]) => {
    const files = { "ana.py": Buffer.from(WORK), "bor.py": Buffer.from("pass") };
    const zip = saved(damage(Buffer.from(zipSync(files, { level }))), "zip");
    expect(await found(zip)).toEqual({ ana: ["is damaged in the zip"], bor: ["bor.py"] });
  });

  test("past a limit is refused", async () => {
    const many = Array.from({ length: 20_001 }, (_, at) => [at, [new Uint8Array(), { level: 0 }]]);
    await expect(found(saved(zipSync(Object.fromEntries(many)), "zip"))).rejects.toThrow(/20,000 files/);
    const noise = Buffer.from(Uint32Array.from({ length: 2 ** 18 }, (_, at) => at * 2654435761).buffer);
    const claimsMore = saved(
      patched(24, 4, 2 ** 29 + 1)(Buffer.from(zipSync({ "a.py": noise }, { level: 0 }))),
      "zip",
    );
    writeFileSync(claimsMore, patched(10, 2, 8)(readFileSync(claimsMore)));
    await expect(found(claimsMore)).rejects.toThrow(LimitError);
  });

  test("that was cut short is refused", async () => {
    await expect(found(zipOf({ "a.py": WORK }, (zip) => zip.subarray(0, -30)))).rejects.toThrow(/damaged/);
  });

  test("can be ranked", async () => {
    const zip = zipOf({ "ana.mjs": readFileSync(example("exercise.mjs")) });
    const { ranking } = await rankFiles([zip], { ...QUICK, workloads: ["ciklicna"], budget: 0.01 });
    expect(ranking).toMatchObject([{ rank: 1, student: "ana", file: join(zip, "ana.mjs") }]);
  });
});

describe.runIf(hasPython())("grades", () => {
  async function graded(path, options) {
    const report = await gradeFiles([path], { ...QUICK, ...options });
    const byName = (items, key) => Object.fromEntries(items.map((it) => [key(it), it]));
    const students = byName(report.students, (it) => it.student);
    return { report, students, files: byName(report.files, (it) => basename(it.file, ".py")) };
  }
  const without = (name) => ARROWS.replaceAll(new RegExp(`\\b${name}\\b`, "g"), `_${name}`);
  const small = (name) => readFileSync(new URL(`class/${name}.py`, import.meta.url), "utf8");

  test("are the highest step that is passed with all before it", async () => {
    const { report, students } = await graded(
      zipOf({
        "all.py": RIGHT,
        "none.py": without("polj"),
        "six.py": without("pot"),
        "seven.py": `${ARROWS}\ndef varna(p): return set()`,
        "eight.py": without("veckratnik_ciklov"),
        "nine.py": without("igra"),
        "ten.py": ARROWS + small("igra_grade10_set"),
        "ten-wrong-sets.py": `${ARROWS}\ndef igra(p, s, right=igra): return set(sorted(right(p, s))[:1])`,
        "eleven.py": without("izberi") + small("igra_all_fall"),
        "race.py": `${RACE}\ndel Igra.polja\ndef premakni(polje): pass\ndef igra(): pass`,
        "split/a.py": without("pot"),
        "split/b.py": "from a import _pot as pot",
        "versions/a.py": `${ARROWS}\ndef visina(p): return 0`,
        "versions/b.py": without("igra"),
        "refused.py": `${ARROWS}\nprint "done"`,
        "word.docx": "",
      }),
    );
    const arrows = Object.values(students).map(({ student, grades, next }) => [
      student,
      grades.arrows,
      next[0]?.name,
    ]);
    expect(arrows).toEqual([
      ["all", 11, undefined],
      ["eight", 8, "veckratnik_ciklov"],
      ["eleven", 11, undefined],
      ["nine", 9, "igra"],
      ["none", null, "polj"],
      ["race", null, "Igra"],
      ["refused", null, undefined],
      ["seven", 7, "varna"],
      ["six", 6, "pot"],
      ["split", 11, undefined],
      ["ten-wrong-sets", 10, "igra"],
      ["ten", 10, "igra"],
      ["versions", 9, "igra"],
      ["word", null, undefined],
    ]);
    expect(students.all.grades).toEqual({ arrows: 11, bicikljanje: 9, kangaroo: true });
    expect(students.race).toMatchObject({ grades: { bicikljanje: 8, kangaroo: false }, failed: ["Igra"] });
    expect(students.refused.problem).toMatch(/^refused.py: the file does not parse.*line \d+/);
    const rows = gradeCsv(report).split("\n");
    expect(rows).toHaveLength(report.students.length + 2);
    expect(rows[0]).toMatch(/^student,arrows,bicikljanje,kangaroo,next,file,/);
    expect(rows[8]).toMatch(/^seven,7,,,"for arrows 8: varna gives a wrong value. Call: varna\(/);
    expect(formatGradeReport(report)).toMatch(/^word +word.docx is a document/m);
  });

  test("files that a site has renamed still import each other, and a scrap beside them is no attempt", async () => {
    const files = {
      "kosbor_3402_2084904_osnove.py": without("pot"),
      "kosbor_3402_2084905_naloga.py": "from osnove import _pot as pot",
      "kosbor_3402_2084906_zapiski.py": "x = = 1",
    };
    const { students } = await graded(folderOf(files));
    expect(students.kosbor).toMatchObject({ id: "3402", grades: { arrows: 11 }, next: [], failed: [] });
  });

  test("a damaged program beside a sound one is named in the student's row", async () => {
    const files = { "ana/a.py": WORK, "ana/b.py": WORK, "ana/testi.py": SUITE, "bor/": "" };
    const { students } = await graded(zipOf(files, patched(16, 4, 1)));
    expect(students.ana.notes).toEqual([expect.stringContaining("a.py is damaged")]);
  });

  test("a file is read in the encodings that Python reads", async () => {
    const windows = Buffer.from(`# \xC8rt\n${WORK}`, "latin1");
    const { students } = await graded(
      folderOf({
        "declared.py": Buffer.concat([Buffer.from("# coding: cp1250\n"), windows]),
        "marked.py": `\uFEFF# Črt\r\n${WORK}`,
        "windows.py": windows,
        "wide.py": Buffer.from(`\uFEFF${WORK}`, "utf16le"),
      }),
    );
    const [read, refused] = [
      { passed: ["visina"] },
      { problem: expect.stringContaining("not saved as UTF-8") },
    ];
    expect(students).toMatchObject({ declared: read, marked: read, windows: refused, wide: refused });
  });

  test("a helper that shares a name with another exercise is not judged", async () => {
    const { files } = await graded(folderOf({ "a.py": `${WORK}class Igralec: pass\ndef korak(p): pass` }));
    expect(files.a).toMatchObject({ ok: true, passed: ["visina"], failed: [] });
  });

  const CLASS = fileURLToPath(new URL("class", import.meta.url));

  test("hold a file only to what the exercise states", async () => {
    expect((await graded(CLASS)).files).toMatchObject({
      wh_cap: { failed: ["ciklicno"] },
      kangaroo_shared: { failed: ["Kangaroo"] },
      igra_grade10_set: { ok: true, passed: ["igra"], shortfall: { kind: "timeout" } },
      igra_all_fall: { ok: true, passed: ["igra"], shortfall: null },
      own_izberi: { ok: true, passed: ["varno", "varna"] },
      slow_top_level: { ok: true, passed: ["visina"], notes: [expect.stringContaining("takes long")] },
    });
  });

  test("or to Korak's rules in full", async () => {
    const endless =
      "def pot(p, x, y):\n  while na_plosci(p, x, y):\n    yield x, y\n    x, y = premakni(p, x, y)";
    const folder = folderOf({
      "all_fall.py": small("igra_all_fall"),
      "own_izberi.py": small("own_izberi"),
      "endless.py": ARROWS + endless,
      "right.py": ARROWS,
      "right-too.mjs": readFileSync(example("exercise.mjs")),
    });
    const { students } = await graded(folder, { strict: true, names: ["pot", "izberi", "igra"] });
    expect(students).toMatchObject({
      all_fall: { failed: ["igra"] },
      own_izberi: { failed: ["izberi"] },
      endless: { failed: ["pot"] },
      right: { passed: ["pot", "izberi", "igra"] },
      "right-too": { passed: ["pot", "izberi", "igra"] },
    });
  });
});
