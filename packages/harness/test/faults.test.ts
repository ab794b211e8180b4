import { existsSync, readFileSync } from "node:fs";
import { describe, expect, test, vi } from "vitest";
import { checkImplementation, formatCheckReport, runBenchmark } from "../src/index.ts";
import { planted, responder, saved, useScratchFolders } from "./support.ts";

useScratchFolders();

const KANGAROO = { seed: 1, cases: 0, tasks: ["kangaroo"] };
const flood = (descriptor, text) =>
  `for (;;) try { fs.writeSync(${descriptor}, "${text}".repeat(65536)); } catch {}`;

test.for([
  ["an exception", 'throw new Error("no such move")', "crash", /exit code 1/],
  ["a signal", 'process.kill(process.pid, "SIGKILL")', "crash", /SIGKILL|137/],
  ["a quiet exit", "process.exit(0)", "crash", /exited without answering/],
  ["an endless line", flood(1, "x"), "flood", /standard output/],
  ["endless empty lines", flood(1, "\\n"), "flood", /standard output/],
  ["endless errors", flood(2, "x"), "flood", /standard error/],
  ["two answers", 'console.log("{}\\n{}")', "flood", /more than one line/],
  ["a greeting", 'console.log("Hello \\x1b[2J")', "not-json", /Hello \\u001b\[2J/],
  ["a list", "answer([1])", "not-json", /\[1\]/],
  ["an unfinished last line", 'fs.writeSync(1, "{"); process.exit()', "not-json", /: \{$/],
])("%s is reported as such", async ([, body, kind, message]) => {
  const report = await checkImplementation(responder(body), KANGAROO);
  expect(report).toMatchObject({ ok: false, failures: [{ kind, actual: null }] });
  expect(report.failures[0].message).toMatch(message);
  expect(JSON.stringify(report).length).toBeLessThan(5000);
});

test("a hang is reported with the printable end of standard error", async () => {
  const command = responder('for (let i = 1; i <= 500; i++) console.error("\\x07step " + i)');
  const report = await checkImplementation(command, { ...KANGAROO, timeout: 2 });
  expect(report.failures).toMatchObject([{ kind: "hang" }]);
  expect(formatCheckReport(report)).toMatch(/within 2 s.*\\u0007step 499\n +\\u0007step 500\n/s);
  expect(report.failures[0].stderr).not.toContain("step 400");
});

test("a command that does not exist is reported once", async () => {
  const report = await checkImplementation("./no-such-implementation");
  expect(report.failures).toMatchObject([{ kind: "not-found", stderr: expect.stringContaining("no-such") }]);
  expect(report.tasks.at(-1).status).toBe("not-run");
});

test("a deeply nested answer is only wrong", async () => {
  const command = responder(
    'console.log(`{"x":0,"y":0,"distance":0,"home":` + "[".repeat(5e4) + "]".repeat(5e4) + "}")',
  );
  expect(formatCheckReport(await checkImplementation(command, KANGAROO))).toContain("kangaroo: wrong home");
});

test("a crash is shrunk, and the next task gets a new process", async () => {
  const command = planted([
    "const [dx, dy] = compass",
    'if (cell === "E2") throw 1; const [dx, dy] = compass',
  ]);
  const report = await checkImplementation(command, { ...KANGAROO, tasks: ["arrows.analyze", "kangaroo"] });
  expect(report.failures).toMatchObject([{ kind: "crash", board: "E2\n" }]);
  expect(report.tasks[1].status).toBe("passed");
});

test("a command is started once, however wrong its answers are", async () => {
  const log = saved("");
  const command = responder("answer({})", `fs.appendFileSync(${JSON.stringify(log)}, "started")`);
  expect((await checkImplementation(command, { cases: 0 })).failed).toBe(6);
  expect(readFileSync(log, "utf8")).toBe("started");
});

describe("no process is left behind", () => {
  /** A command with a child, both of which outlast their input. */
  function family(body, detached = false) {
    const log = saved("");
    const setup = `const child = require("node:child_process").spawn("sleep", ["60"], { detached: ${detached} });
      fs.writeFileSync(${JSON.stringify(log)}, process.pid + " " + child.pid);`;
    const pids = () => readFileSync(log, "utf8").split(" ").filter(Boolean).map(Number);
    const started = () => vi.waitFor(() => expect(pids()).toHaveLength(2), 10_000);
    const gone = async () => {
      await started();
      await vi.waitFor(() => expect(pids().filter(isRunning)).toEqual([]), 5000);
    };
    return { command: responder(body, setup), started, gone };
  }

  function isRunning(pid) {
    try {
      process.kill(pid, 0);
      // In a container, nothing may be there to collect a dead orphan.
      return process.platform !== "linux" || !readFileSync(`/proc/${pid}/stat`, "utf8").includes(") Z ");
    } catch {
      return false;
    }
  }

  test.for([
    ["a whole run", "answer({ unsupported: true })"],
    ["a crash", "process.exit(3)"],
    ["a fault", 'console.log("oops")'],
  ])("after %s", async ([, body]) => {
    const { command, gone } = family(body);
    await checkImplementation(command, KANGAROO);
    await gone();
  });

  const canTrace = existsSync(`/proc/${process.pid}/task/${process.pid}/children`);
  test.runIf(canTrace)("when a child has left the process group", async () => {
    const { command, gone } = family("answer({ unsupported: true })", true);
    await checkImplementation(command, KANGAROO);
    await gone();
  });

  test.for([
    ["check", (command, signal) => checkImplementation(command, { signal })],
    ["bench", (command, signal) => runBenchmark({ contestants: [{ command }], signal })],
  ])("when %s is aborted", async ([, run]) => {
    const { command, started, gone } = family("");
    const controller = new AbortController();
    const running = run(command, controller.signal);
    await started();
    controller.abort(new Error("stopped"));
    await expect(running).rejects.toThrow("stopped");
    await gone();
  });
});
