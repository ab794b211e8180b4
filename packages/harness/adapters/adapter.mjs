// Runs lines of JavaScript against a student's file, for `korak check --exercise` and `korak bench --exercise`.
// Requests come on descriptor 3 and answers leave on 4, so the standard streams are the student's.
// src/exercise/student-program.ts describes both.
import { spawnSync } from "node:child_process";
import { readFileSync, readSync, writeFileSync } from "node:fs";
import { createRequire, register } from "node:module";
import { dirname } from "node:path";
import { pathToFileURL } from "node:url";
import { inspect } from "node:util";
import { compileFunction, createContext, Script } from "node:vm";
import { Worker } from "node:worker_threads";
import { guardStatements } from "./guard-statements.mjs";

const [, , path, mostMib] = process.argv;
const url = pathToFileURL(path).href;
const BATCH_MS = 200;
const LONGEST_TEXT = 400;
const DEEPEST = 6;
/** A whole file may take this many times the limit, so that its statements are stopped one by one first. */
const GUARDED = 3;
/** On the file's first line, this reaches what it declares and does not export, even if it then throws. */
const PRELUDE = "globalThis.korakLookUp = (korakName) => eval(korakName);";
const MODULE_SYNTAX = /import statement|import\.meta|token 'export'|await is only valid/;
const [EXIT, ENDLESS] = [Symbol("exit"), Symbol("endless")];

const timer = { script: new Script("work()"), context: createContext({}) };

/** What `work` returns, or why it did not. */
function attempt(work, seconds) {
  timer.context.work = work;
  const before = process.memoryUsage.rss();
  try {
    return timer.script.runInContext(timer.context, { timeout: Math.ceil(seconds * 1000) });
  } catch (error) {
    if (error?.code !== "ERR_SCRIPT_EXECUTION_TIMEOUT") return explain(error);
    const isFilling = process.memoryUsage.rss() - before > (mostMib / 4) * 2 ** 20;
    return { kind: isFilling ? "memory" : "timeout", ranAway: true };
  }
}

function explain(error) {
  if (error === EXIT) return { kind: "exit" };
  if (error === ENDLESS) return { kind: "endless" };
  const stack = String(error?.stack);
  const [, place = ""] = stack.split(stack.includes(url) ? url : path);
  const line = Number(/^(?:\?\w+=\d+)?:(\d+)/.exec(place)?.[1]) || null;
  const text = error?.message === undefined ? inspect(error) : `${error.name}: ${error.message}`;
  return { kind: "error", error: text.slice(0, LONGEST_TEXT), line };
}

/** A function that runs the file anew, and gives its exports and what stopped it. */
function loaderOf(source) {
  const prepared = (sourceType) =>
    guardStatements(source.replace(/^\uFEFF?(#!.*)?/, ""), sourceType).replace(
      /^(\s*(["'])use strict\2;?)?/,
      `$1;${PRELUDE}`,
    );
  try {
    const names = ["exports", "require", "module", "__filename", "__dirname"];
    const script = compileFunction(prepared("commonjs"), names, { filename: path });
    return (seconds) => {
      const module = { exports: {} };
      const run = () => void script(module.exports, createRequire(path), module, path, dirname(path));
      const fault = attempt(run, GUARDED * seconds);
      return { exports: module.exports, fault };
    };
  } catch (error) {
    if (!path.endsWith(".mjs") && !MODULE_SYNTAX.test(error.message)) throw error;
  }
  const hook = `let source;
    export const initialize = (data) => { source = data; };
    export const load = (url, context, next) =>
      url.includes("?korak=") ? { format: "module", source, shortCircuit: true } : next(url, context);`;
  register(`data:text/javascript,${encodeURIComponent(hook)}`, { data: prepared("module") });
  let loads = 0;
  return (seconds) =>
    new Promise((resolve) => {
      setTimeout(resolve, seconds * 1000, { fault: { kind: "waiting", ranAway: true } });
      import(`${url}?korak=${++loads}`).then(
        (exports) => resolve({ exports }),
        (error) => resolve({ fault: explain(error) }),
      );
    });
}

const student = {
  load: undefined,
  names: [],
  functions: {},
  ranAway: false,
  faults: [],
  seconds: 0,
  until: 0,
};
/** Statements that were stopped once, by their text. They are not run again. */
const runaways = new Set();

globalThis.korakGuard = (line, work) => {
  if (runaways.has(`${line}${work}`)) return undefined;
  const left = runaways.size > 0 ? 0 : (student.until - performance.now()) / 1000;
  const outcome = attempt(() => ({ value: work() }), Math.max(left, student.seconds / 20));
  if (outcome.kind) student.faults.push({ ...outcome, line });
  if (outcome.ranAway) runaways.add(`${line}${work}`);
  return outcome.value;
};

async function load(seconds) {
  Object.assign(student, { faults: [], seconds, until: performance.now() + 1000 * seconds });
  const { exports, fault } = await student.load(student.ranAway ? seconds / 20 : seconds);
  student.ranAway ||= fault?.ranAway;
  student.functions = {};
  for (const name of student.names) {
    const holder = [exports, exports?.default].find((it) => it?.[name]);
    const found = holder ? holder[name] : declared(name);
    if (typeof found === "function") student.functions[name] = found.bind(holder);
  }
  return fault;
}

function declared(name) {
  try {
    return globalThis.korakLookUp?.(name);
  } catch (error) {
    if (!/before initialization/.test(error.message)) return undefined;
    // biome-ignore lint/complexity/useArrowFunction: it may be called with `new`
    return function () {
      throw `the file stopped before it defined ${name}`;
    };
  }
}

async function start({ names, loadSeconds }) {
  try {
    Object.assign(student, { names, load: loaderOf(readFileSync(path, "utf8")) });
  } catch (error) {
    return { fatal: { ...explain(error), kind: "syntax" } };
  }
  const fault = await load(loadSeconds);
  if (fault && !globalThis.korakLookUp) return { fatal: moduleSyntaxError(fault) ?? fault };
  return { defined: Object.keys(student.functions), faults: student.faults.concat(fault ?? []) };
}

/** `import` does not tell the line. */
function moduleSyntaxError(fault) {
  const options = { input: readFileSync(path), encoding: "utf8" };
  const { stderr } = spawnSync(process.execPath, ["--input-type=module", "--check"], options);
  const line = Number(/^\[stdin\]:(\d+)/m.exec(stderr)?.[1]);
  return line ? { ...fault, kind: "syntax", line } : undefined;
}

/** A generator's items, as an array. */
function drained(value, most) {
  if (typeof value !== "object" || !value?.[Symbol.iterator]) return value;
  if (Array.isArray(value) || value instanceof Set || value instanceof Map) return value;
  const items = [];
  for (const item of value) if (items.push(item) > most) throw ENDLESS;
  return items;
}

function describe(returned, most) {
  let left = 4 * most;
  function plain(whole, depth) {
    if (--left < 0) throw ENDLESS;
    const value = typeof whole === "bigint" ? Number(whole) : drained(whole, most);
    if (value === undefined || value === null) return null;
    if (typeof value === "boolean" || Number.isFinite(value)) return value;
    if (typeof value === "string") return value.slice(0, LONGEST_TEXT);
    if (typeof value !== "object" || depth === DEEPEST) return { other: typeof value };
    const inner = (item) => plain(item, depth + 1);
    if (Array.isArray(value) || value instanceof Set) return Array.from(value, inner);
    return { values: Array.from(value instanceof Map ? value.values() : Object.values(value), inner) };
  }
  const value = plain(returned, 0);
  const text = inspect(returned, { breakLength: Infinity, compact: true });
  return { value, text: text.length > LONGEST_TEXT ? `${text.slice(0, LONGEST_TEXT)}…` : text };
}

function run(statements, { data, seconds, loadSeconds, mostItems }) {
  const scope = { ...student.functions, ...(data && JSON.parse(readFileSync(data, "utf8"))) };
  const body = statements.with(-1, `return ${statements.at(-1)}`).join("; ");
  // As parameters, the line's own variables cannot meet the student's global ones.
  const variables = new Set(statements.flatMap((statement) => /^\w+(?= = )/.exec(statement) ?? []));
  const call = new Function(...Object.keys(scope), ...variables, body);
  const outcome = attempt(() => {
    const started = performance.now();
    const returned = drained(call(...Object.values(scope)), mostItems);
    return { returned, ms: performance.now() - started };
  }, seconds);
  if (outcome.kind) return outcome;
  return { ms: outcome.ms, ...attempt(() => describe(outcome.returned, mostItems), loadSeconds) };
}

async function runAll(request) {
  if (request.fresh) await load(request.loadSeconds);
  const [outcomes, until] = [[], performance.now() + BATCH_MS];
  for (const statements of request.calls) {
    outcomes.push(run(statements, request));
    if (outcomes.at(-1).kind || performance.now() > until) break;
  }
  return { outcomes };
}

const chunk = Buffer.alloc(1 << 16);

/** Without a turn of the event loop, in which the student's timers would run. */
function nextRequest() {
  const pieces = [];
  while (pieces.at(-1)?.at(-1) !== 10) {
    const length = readSync(3, chunk);
    if (length === 0) return undefined;
    pieces.push(Buffer.from(chunk.subarray(0, length)));
  }
  return JSON.parse(Buffer.concat(pieces));
}

// V8's own limit leaves out typed arrays and buffers.
const MEMORY_WATCH = `setInterval(() => {
  if (process.memoryUsage.rss() < ${mostMib} * 2 ** 20) return;
  require("node:fs").writeSync(2, "out of memory");
  process.kill(process.pid, "SIGKILL");
}, 50);`;
new Worker(MEMORY_WATCH, { eval: true, execArgv: [], stdout: true, stderr: true }).unref();

const exit = process.exit.bind(process);
process.exit = () => {
  throw EXIT;
};
process.argv = [process.execPath, path];
process.stderr.write = () => true;
process.on("uncaughtException", () => {}).on("unhandledRejection", () => {});

for (let request = nextRequest(); request; request = nextRequest())
  writeFileSync(4, `${JSON.stringify(await (request.names ? start(request) : runAll(request)))}\n`);
exit();
