"""How the Python baselines time a kernel, and tell of it."""
import json
import statistics
import time


def timed(call, warm_runs):
    times = []
    for _ in range(1 + warm_runs):
        started = time.perf_counter()
        result = call()
        times.append((time.perf_counter() - started) * 1e3)
    return result, times


def print_answer(answer, times):
    print(json.dumps({**answer, "kernelMs": statistics.median(times[1:] or times)}))
