import { spawnSync } from "node:child_process";
import { readFileSync, symlinkSync } from "node:fs";
import { basename, join } from "node:path";
import { InputError, referenceEngine } from "@korak/core-ts";
import { beforeAll, describe, expect, test } from "vitest";
import {
  formatGradeReport,
  formatRankReport,
  gradeCsv,
  gradeFiles,
  gradeMarkdown,
  rankCsv,
  rankFiles,
} from "../src/exercise/index.ts";
import { EXERCISES, NAMES } from "../src/exercise/names.ts";
import { example, folderOf, hasPython, saved, useScratchFolders } from "./support.ts";

useScratchFolders();

const RIGHT = readFileSync(example("exercise.py"), "utf8");
const ARROWS = RIGHT.slice(0, RIGHT.indexOf("# Bicikljanje"));
const RACE = RIGHT.slice(RIGHT.indexOf("# Bicikljanje"), RIGHT.indexOf("# The kangaroo"));
const KANGAROO = `import math\n${RIGHT.slice(RIGHT.indexOf("# The kangaroo"))}`;
const QUICK = { seed: 1, cases: 0 };

function edited(source, right, wrong) {
  expect(source.split(right)).toHaveLength(2);
  return source.replace(right, wrong);
}

/** Each file's grade by its name. */
async function graded(files, options) {
  const report = await gradeFiles([folderOf(files)], { ...QUICK, ...options });
  return Object.fromEntries(report.files.map((grade) => [basename(grade.file), grade]));
}

const MISTAKES = {
  visina: ["return len(plosca)\n", "return len(plosca) - 1\n"],
  sirina: ["return len(plosca[0])", "return len(plosca[0]) - 1"],
  polj: ["visina(plosca) * sirina(plosca)", "visina(plosca) + sirina(plosca)"],
  na_plosci: ["0 <= x < sirina", "0 < x < sirina"],
  preberi: ["int(plosca[y][x][1:])", "int(plosca[y][x][1])"],
  premakni: ["x + dx * razdalja, y + dy * razdalja", "x + dx * razdalja, y - dy * razdalja"],
  dolzina_poti: ["len(list(pot(plosca, x, y)))", "len(list(pot(plosca, x, y))) - 1"],
  pot: ["not in obiskana:", "not in obiskana and len(obiskana) < 100:"],
  ciklicno: ["return varno(plosca, *zadnje)", "return varno(plosca, x, y)"],
  ciklicna: ["izberi(plosca, ciklicno)", "izberi(plosca, vrnljivo)"],
  vrnljivo: ["== (x, y) for polje", "== (y, x) for polje"],
  vrnljiva: ["izberi(plosca, vrnljivo)", "{(y, x) for x, y in izberi(plosca, vrnljivo)}"],
  varno: ["na_plosci(plosca, *premakni(plosca, x, y))", "na_plosci(plosca, x, y)"],
  varna: ["izberi(plosca, varno)", "[*izberi(plosca, varno)] * 2"],
  izberi: ["for y in range(visina(plosca))", "for y in range(1, visina(plosca))"],
  dolzina_cikla: [" - polja.index(naslednje)", " + 1"],
  veckratnik_ciklov: [" // math.gcd(veckratnik, dolzina)", ""],
  igra: [" and len(kje) > 1", ""],
  zacetne_vescine: ["return []", 'return ["kerb"]'],
  korak: ['13: "flowerpots", ', ""],
  Igralec: ["self.kje, self.vescine = korak", "self.kje, _ = korak"],
  Igra: ["self.na_vrsti + 1", "self.na_vrsti - 1"],
  Kangaroo: ["if distance > 0", "if distance >= 0"],
};

/** A name and those that call it in the example, directly or not. */
function withCallers(name) {
  const found = new Set([name]);
  const definitions = [...RIGHT.matchAll(/^(?:def|class) (\w+)(.*\n(?:(?: .*)?\n)*)/gm)];
  for (const callee of found) {
    const call = new RegExp(`(?<![.\\w]|def )${callee}[()]`);
    for (const [, caller, body] of definitions) if (call.test(body)) found.add(caller);
  }
  return NAMES.filter((it) => found.has(it));
}

describe.runIf(hasPython())("in Python", () => {
  describe("a planted mistake", () => {
    let grades = {};
    const sources = {};
    beforeAll(async () => {
      for (const name of NAMES) {
        const source = EXERCISES.arrows.includes(name) ? ARROWS : name === "Kangaroo" ? KANGAROO : RACE;
        // The name's place tells `igra` from `Igra` where file names ignore case.
        sources[`${NAMES.indexOf(name)}.py`] = edited(source, ...MISTAKES[name]);
      }
      grades = await graded(sources, { strict: true });
    });

    test.for(NAMES)("in %s is pinned on it and on those that call it", (name) => {
      const { failed, passed, missing } = grades[`${NAMES.indexOf(name)}.py`];
      expect(failed).toEqual(withCallers(name));
      expect([...failed, ...passed, ...missing].sort()).toEqual(NAMES.toSorted());
    });

    test("comes with the smallest call, which gives that value when pasted into Python", () => {
      const failureOf = (name) => grades[`${NAMES.indexOf(name)}.py`].failures.find((it) => it.name === name);
      expect(failureOf("vrnljiva")).toMatchObject({
        call: 'vrnljiva([["V1", "Z1"]])',
        expected: "{(0, 0), (1, 0)}",
      });
      expect(failureOf("preberi").call).toBe('preberi([["V10"]], 0, 0)');
      for (const name of ["izberi", "korak", "Igra", "Kangaroo"]) {
        const { call, actual } = failureOf(name);
        const input = `${sources[`${NAMES.indexOf(name)}.py`]}\n${call.replace(/(.*; |^)(.*)/, "$1print($2)")}`;
        expect(spawnSync("python3", { input, encoding: "utf8" }).stdout).toBe(`${actual}\n`);
      }
    });
  });

  test("every form that the exercises allow passes", async () => {
    const forms = `
_premakni, _igra, _korak, _izberi = premakni, igra, korak, izberi
def pot(p, x, y):
    return [[x, y], *pot(p, *premakni(p, x, y))] if na_plosci(p, x, y) else []
def vrnljivo(p, x, y):
    a, b = x, y
    for _ in range(polj(p)):
        a, b = premakni(p, a, b)
        if not na_plosci(p, a, b): return
        if (a, b) == (x, y): return 1
def varna(p):
    cells = _izberi(p, varno)
    p.clear()
    return (list(cell) for cell in cells)
def igra(p, starts):
    alive = _igra(p, starts)
    starts.clear()
    return alive.pop() if len(alive) == 1 else tuple(alive)
def zacetne_vescine(): return "cards:"
def korak(field, roll, hand):
    field, cards = _korak(field, roll, hand.split())
    return [field, " ".join(cards)]
Kangaroo.home = lambda self, home=Kangaroo.home: reversed(home(self))
`;
    const names = [
      "pot",
      "dolzina_poti",
      "vrnljivo",
      "varna",
      "igra",
      "zacetne_vescine",
      "korak",
      "Kangaroo",
    ];
    const grades = await graded(
      {
        "forms.py": RIGHT + forms,
        "winner.py": edited(ARROWS, "return set(kje)", "while len(kje) > 1: pass\n    return min(kje)"),
        "no-hand.py": edited(RACE, "def zacetne_vescine", "def igra"),
      },
      { names },
    );
    expect(grades["forms.py"]).toMatchObject({
      ok: true,
      passed: NAMES.filter((it) => names.includes(it)),
      notes: [expect.stringContaining("one winner as a number")],
    });
    expect(grades["winner.py"]).toMatchObject({ ok: true, notes: [expect.stringContaining("grade 10")] });
    expect(grades["no-hand.py"]).toMatchObject({ ok: true, passed: ["korak"] });
  });

  test("distances of 0 are asked for only by a strict check", async () => {
    const files = {
      "a.py": edited(
        ARROWS,
        "if na_plosci(plosca, *cilj)",
        "if na_plosci(plosca, *cilj) and preberi(plosca, *cilj)[1]",
      ),
    };
    const { failures } = (await graded(files, { names: ["igra"], strict: true }))["a.py"];
    expect(failures[0].message).toContain("distance of 0");
    expect((await graded(files, { names: ["igra"], cases: 20 }))["a.py"].ok).toBe(true);
  });

  test("a file that misbehaves loses only what it must, with the reason", async () => {
    const VISINA = "def visina(p): return len(p)\n";
    const sirina = (body) =>
      `${VISINA}def sirina(p, seen=[]):\n ${body}\ndef polj(p): return len(sum(p, []))`;
    const outside = {
      "input.py": [
        `while True:\n try: input(); break\n except: print("?")\n${VISINA}`,
        "reads input (line 1)",
      ],
      "import.py": [`import no_such_module\n${VISINA}`, "raises ModuleNotFoundError"],
      "exit.py": [`${VISINA}raise SystemExit`, "exits the program (line 2)"],
    };
    const inside = {
      "raises.py": ["return p[5]", "error", "raises IndexError: list index out of range (line 3)"],
      "swallows.py": ["while True:\n  try: sum(range(99))\n  except: pass", "timeout", "loop for ever"],
      "sleeps.py": ["__import__('time').sleep(60)", "timeout", "loop for ever"],
      "endless.py": ["while True: yield 1", "endless", "too many items"],
      "crashes.py": ["__import__('os')._exit(3)", "crash", "exit code 3"],
      "state.py": ["seen += p[0]; return len(seen)", "wrong", "keeps state between calls"],
      ...(process.platform === "linux" && {
        "memory.py": ["return [0] * 2**28", "memory", "fills the memory"],
      }),
    };
    const grades = await graded(
      {
        ...Object.fromEntries(Object.entries(outside).map(([name, [source]]) => [name, source])),
        ...Object.fromEntries(Object.entries(inside).map(([name, [body]]) => [name, sirina(body)])),
        "random.py": `import random, sys, unittest\n${VISINA}pot = random.random()\nprint("č", file=sys.stderr)\nunittest.main()`,
        "loop.py": `while True: pass\n${VISINA}`,
        "syntax.py": `${VISINA}def pot(p)\n`,
      },
      { timeout: 0.2 },
    );
    for (const [name, [, reason]] of Object.entries(outside))
      expect(grades[name]).toMatchObject({ passed: ["visina"], errors: [expect.stringContaining(reason)] });
    for (const [name, [, kind, reason]] of Object.entries(inside)) {
      const failures = [{ name: "sirina", kind, message: expect.stringContaining(reason) }];
      expect(grades[name]).toMatchObject({ passed: ["visina", "polj"], failures });
    }
    expect(grades["state.py"].failures[0].call).toBe('sirina([["Z1"]]); sirina([["Z1"]])');
    expect(grades["loop.py"]).toMatchObject({
      ok: true,
      notes: [expect.stringContaining("stopped (line 1)")],
    });
    expect(grades["random.py"]).toMatchObject({ ok: true, passed: ["visina"], missing: NAMES.slice(1) });
    expect(grades["syntax.py"]).toMatchObject({
      failed: ["visina", "pot"],
      errors: [expect.stringMatching(/does not parse.*line 2/)],
    });
  });

  test("the right files are ranked, and a slow one is only slow", async () => {
    const slowly = (seconds) =>
      `${ARROWS}\nimport time\ndef ciklicna(p):\n time.sleep(${seconds})\n return izberi(p, ciklicno)`;
    const folder = folderOf({
      "a-wrong.py": edited(ARROWS, ...MISTAKES.ciklicna),
      "b-capped.py": `${ARROWS}\ndef ciklicna(p): return izberi(p, ciklicno) if polj(p) != 16 else set()`,
      "c-slow.py": slowly("9 * (polj(p) == 16)"),
      "d-plain.py": ARROWS,
      "e-fast.mjs": readFileSync(example("exercise.mjs")),
      "f-empty.py": "",
    });
    const report = await rankFiles([folder], { ...QUICK, workloads: ["ciklicna"], budget: 0.03 });
    expect(report.ranking.map(({ file, rank, status }) => [basename(file), rank, status])).toEqual([
      ["e-fast.mjs", 1, "ok"],
      ["d-plain.py", 2, "ok"],
      ["c-slow.py", 3, "slow"],
      ["a-wrong.py", null, "failed"],
      ["b-capped.py", null, "failed"],
      ["f-empty.py", null, "missing"],
    ]);
    expect(report.ranking[1].growth).toBeGreaterThan(1);
    expect(report.ranking[4].note).toBe("at 4×4, ciklicna gives a wrong value");
    expect(formatRankReport(report)).toMatch(/2 +\S+d-plain.py +\d+×\d+ +[\d.]+ ms +cells\^\d\.\d +ciklicna/);
    expect(rankCsv(report).trimEnd().split("\n")).toHaveLength(7);
  });
});

test.runIf(hasPython())("a file is ranked on the names that it has right", async () => {
  const folder = folderOf({
    "other-wrong.py": `${ARROWS}\ndef varno(p): pass\ndef ciklicno(p, x, y): return dolzina_cikla(p, x, y) is not None`,
    "wrong-igra.py": `${ARROWS}\ndef igra(p, starts): return 0`,
    "wrong-later.py": `${ARROWS}\ndef igra(p, starts, right=igra): return 9 if len(p) == len(p[0]) == 4 else right(p, starts)`,
  });
  const { ranking } = await rankFiles([folder], { ...QUICK, workloads: ["ciklicna", "igra"], budget: 0.02 });
  const byStudent = Object.fromEntries(ranking.map((it) => [it.student, it]));
  expect(byStudent).toMatchObject({
    "other-wrong": { rank: 1, workloads: ["ciklicna", "igra"], note: "" },
    "wrong-igra": { rank: expect.any(Number), workloads: ["ciklicna"], note: "fails the check: igra" },
    "wrong-later": {
      rank: expect.any(Number),
      workloads: ["ciklicna"],
      note: "at 4×4, igra gives a wrong value",
    },
  });
});

describe("in JavaScript", () => {
  const library = new URL("../../../dist/lib/sl.js", import.meta.url);

  test("korak/sl passes every name, and ranks beside an engine", async () => {
    const folder = folderOf({ "sl.mjs": `export * from "${library}";` });
    expect((await gradeFiles([folder], QUICK)).files[0].passed).toEqual(NAMES);
    const options = { ...QUICK, workloads: ["igra", "veckratnik_ciklov"], budget: 0.01 };
    const { ok, ranking } = await rankFiles([folder], { ...options, engines: [referenceEngine] });
    expect([ok, ranking.map(({ kind, rank }) => `${kind} ${rank}`).sort()]).toEqual([
      true,
      ["engine null", "file 1"],
    ]);
  });

  test("names need no export, and each fault has its reason", async () => {
    const grades = await graded(
      {
        "script.js": 'const visina = (p) => p.length;\nconsole.log(1);\nprompt("?");\nclass Kangaroo {}',
        "module.js": 'import "node:fs";\nfunction visina(p) { return p[0].length; }',
        "faults.cjs":
          "module.exports = { visina() { for (;;); }, sirina: () => process.exit(), polj(p) { return this.cells(p); }, cells: (p) => p.flat().length };",
        "syntax.mjs": "\nexport function visina( {)",
      },
      { timeout: 0.5 },
    );
    expect(grades["script.js"]).toMatchObject({
      passed: ["visina"],
      failed: ["Kangaroo"],
      errors: [expect.stringContaining("prompt is not defined (line 3)")],
    });
    expect(grades["module.js"].failures).toMatchObject([{ expected: "1", actual: "2" }]);
    expect(grades["faults.cjs"]).toMatchObject({
      passed: ["polj"],
      failures: [{ kind: "timeout" }, { kind: "exit" }],
    });
    expect(grades["syntax.mjs"].errors).toEqual([expect.stringMatching(/does not parse.*line 2/)]);
  });

  test("a stray statement costs none of the names after it", async () => {
    const after = "const visina = (p) => p.length * one\nconst sirina = (p) => p[0].length";
    const before = "for (var one = 0; one < 1; ) one++\n";
    const grades = await graded(
      {
        "loop.js": `${before}for (;;);\n${after}`,
        "value.js": `"use strict"\n${before}const mean = (() => { for (;;); })()\n${after}`,
        "module.mjs": `${before}await 0\nwhile (true) {}\nexport ${after}`,
        "throws.js": `${before}const a = (1, 2), b = { a }\nconst [c] = prompt(b)\n${after}`,
      },
      { timeout: 0.5 },
    );
    const passed = ["visina", "sirina"];
    const stopped = (line) => ({
      ok: true,
      passed,
      notes: [expect.stringContaining(`stopped (line ${line})`)],
    });
    expect(grades).toMatchObject({
      "loop.js": stopped(2),
      "value.js": stopped(3),
      "module.mjs": stopped(3),
      "throws.js": { passed, errors: [expect.stringContaining("prompt is not defined (line 3)")] },
    });
  });

  test("a function that is slow on large boards passes, with a note", async () => {
    const source = `function visina(p) {
      if (p.flat().length > 20) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, p.flat().length > 100 ? 9000 : 100);
      return p.length;
    }`;
    const grades = await graded({ "slow.js": source }, { timeout: 0.5 });
    expect(grades["slow.js"]).toMatchObject({ passed: ["visina"], notes: [expect.stringContaining("slow")] });
  });

  test("a messy folder loses nobody, and its names stay text", async () => {
    const hostile = '=1+1,"<b>|\x1b.js';
    const folder = folderOf({ [`10/${hostile}`]: "", "9/a.js": "", "b.zip": "", "__MACOSX/._a.js": "" });
    symlinkSync(folder, join(folder, "9/again"));
    symlinkSync("nowhere", join(folder, "broken.js"));
    const report = await gradeFiles([folder, join(folder, "9/a.js")], QUICK);
    expect(report.files.map(({ file }) => basename(file))).toEqual(["a.js", hostile]);
    expect(report).toMatchObject({ ok: false, skipped: [join(folder, "b.zip"), join(folder, "broken.js")] });
    expect(report.students.map(({ student, problem }) => [student, problem])).toEqual([
      ["9", "a.js: it has none of the names"],
      ["10", `${hostile}: it has none of the names`],
      ["b", expect.stringContaining("b.zip is an archive")],
      ["broken", expect.stringContaining("broken.js cannot be read (ENOENT)")],
    ]);
    const named = { ...report, students: [{ ...report.students[1], student: hostile }] };
    expect(gradeCsv(named)).toContain(`\n"'=1+1,""<b>|\\u001b.js",,,,"'=1+1,`);
    expect(gradeMarkdown(named)).toContain('| =1+1,"\\<b\\>\\|\\\\u001b.js |');
    expect(formatGradeReport(named)).not.toContain("\x1b");
  });
});

test.for([
  [() => "no-such-folder", {}, /no such file/],
  [() => saved("", "txt"), {}, /files that end in/],
  [() => folderOf({ ".DS_Store": "" }), {}, /found no file/],
  [() => saved("<html>Log in</html>", "zip"), {}, /no zip, or is damaged/],
  [() => saved("", "py"), { python: "no-such-python" }, /is not Python/],
  [() => saved("", "js"), { names: ["poti"] }, /not a name/],
])("bad input is refused: %#", async ([path, options, message]) => {
  const refusal = await gradeFiles([path()], options).catch((error) => error);
  expect(refusal).toBeInstanceOf(InputError);
  expect(refusal.message).toMatch(message);
});
