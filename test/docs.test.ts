import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, test } from "vitest";
import { CLI, isInstalled, ROOT, workspace } from "./support/cli.ts";

const PAGES = [
  "README.md",
  ...readdirSync(join(ROOT, "docs"))
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name}`),
];
const textOf = (page) => readFileSync(join(ROOT, page), "utf8");
const anchorsOf = (page) =>
  [...textOf(page).matchAll(/^#+ (.*)$/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );

// A block with a title is a file for the blocks after it. `sh` and `js` blocks are run, and in `js` a line
// that ends in `// => value` is checked. `console` blocks are only shown.
function runnable(language, code) {
  if (language === "sh") return ["bash", "-euo", "pipefail", "-c", code];
  const checked = code.replace(/^(.*); \/\/ => (.*)$/gm, "assert.deepEqual($1, $2);");
  return [
    process.execPath,
    "--input-type=module",
    "-e",
    `import assert from "node:assert/strict";\n${checked}`,
  ];
}

describe.each(PAGES)("%s", (page) => {
  const { folder, write } = workspace();
  const blocks = [...textOf(page).matchAll(/^```(\w+)(?: title=(\S+))?\n(.*?)^```$/gms)];

  test.runIf(blocks.some(([, language]) => language === "sh" || language === "js"))(
    "has examples that work",
    () => {
      mkdirSync(join(folder, "node_modules/.bin"), { recursive: true });
      symlinkSync(ROOT, join(folder, "node_modules/korak"));
      symlinkSync(CLI, join(folder, "node_modules/.bin/korak"));
      symlinkSync(join(ROOT, "examples"), join(folder, "examples"));
      const env = { ...process.env, PATH: `${join(folder, "node_modules/.bin")}:${process.env.PATH}` };
      for (const [, language, title, code] of blocks) {
        if (title) write(title, code);
        else if (code.startsWith("parallel ") && !isInstalled("parallel"))
          console.warn("Skipped: the GNU parallel recipe, as it is not installed.");
        else if (code.includes("--exercise") && !isInstalled("python3"))
          console.warn("Skipped: the grading examples, as Python is not installed.");
        else if (language === "sh" || language === "js") {
          const [command, ...args] = runnable(language, code);
          const { status, stderr } = spawnSync(command, args, { cwd: folder, env, encoding: "utf8" });
          expect(status, `${code}\n${stderr}`).toBe(0);
        }
      }
    },
  );

  test("links only to files and headings that exist", () => {
    const links = [...textOf(page).matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]+))?\)/g)];
    const broken = links.filter(([, path, anchor]) => {
      const target = path ? join(dirname(page), path) : page;
      return !existsSync(join(ROOT, target)) || (anchor && !anchorsOf(target).includes(anchor));
    });
    expect(broken.map(([link]) => link)).toEqual([]);
  });
});

test("the README lists every page", () => {
  expect(PAGES.slice(1).filter((page) => !textOf("README.md").includes(`](${page})`))).toEqual([]);
});

const { korak } = workspace();

test("the command reference names every command, and no flag that none has", () => {
  const reference = textOf("docs/cli.md");
  const commands = [[]];
  const flags = new Set();
  for (const command of commands) {
    const help = korak([...command, "--help"]).stdout;
    const [, listed = ""] = /^Commands:\n(.*?)\n\n/ms.exec(`${help}\n`) ?? [];
    for (const [, name] of listed.matchAll(/^ {2}(?!help)(\w+)/gm)) commands.push([...command, name]);
    for (const flag of help.match(/--[a-z][\w-]*/g)) flags.add(flag);
    expect(reference).toContain(["korak", ...command].join(" "));
  }
  expect(commands.length).toBeGreaterThan(18);
  expect(reference.match(/--[a-z][\w-]*/g).filter((flag) => !flags.has(flag))).toEqual([]);
});

test.each([
  ["index", "docs/library.md"],
  ["sl", "docs/exercises.md"],
])("everything that %s.js exports is in %s", async (entry, page) => {
  const names = Object.keys(await import(join(ROOT, `dist/lib/${entry}.js`)));
  expect(names.filter((name) => !new RegExp(`\\b${name}\\b`).test(textOf(page)))).toEqual([]);
});
