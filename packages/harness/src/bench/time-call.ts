import { Bench } from "tinybench";

/**
 * Every timing within a process: the mean of at least `iterations` calls that take at least `time` ms in all, and
 * the last one's result. Nothing warms up here, since the caller must verify a first answer anyway.
 */
export async function timeCall<Result>(
  call: () => Result | Promise<Result>,
  { iterations = 1, time = 0 } = {},
) {
  let result: Result | undefined;
  const bench = new Bench({ iterations, time, warmup: false, throws: true });
  const keepResult = async () => {
    // The last result may be large, and must be free to go while the next is made.
    result = undefined;
    result = await call();
  };
  const [task] = await bench.add("call", keepResult, { async: true }).run();
  return { result: result as Result, ms: "latency" in task.result ? task.result.latency.mean : Number.NaN };
}
