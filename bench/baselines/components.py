"""Baseline: SciPy's strongly connected components of an arrow board. Usage: components.py BOARD.txt RUNS

Only that call is timed. It finds the cycles, but neither the steps nor the cycle that a cell leads to.
"""
import json
import statistics
import sys
import time

import numpy as np
from scipy.sparse import csr_matrix
from scipy.sparse.csgraph import connected_components


def read_graph(path):
    with open(path, "rb") as file:
        text = file.read()
    height = text.count(b"\n")
    letters = np.frombuffer(text.translate(None, b"0123456789 \n"), np.uint8).reshape(height, -1)
    distances = np.fromstring(text.translate(None, b"NSEW"), np.int32, sep=" ").reshape(letters.shape)
    width = letters.shape[1]

    def along(forward, backward):
        return distances * ((letters == ord(forward)).astype(np.int8) - (letters == ord(backward)))

    x = np.arange(width, dtype=np.int32) + along("E", "W")
    y = np.arange(height, dtype=np.int32)[:, None] + along("S", "N")
    stays = ((x >= 0) & (x < width) & (y >= 0) & (y < height)).ravel()
    targets = (y * width + x).ravel()[stays]
    starts = np.concatenate(([0], np.cumsum(stays))).astype(np.int32)
    return csr_matrix((np.ones(len(targets)), targets, starts), shape=(stays.size, stays.size))


graph = read_graph(sys.argv[1])
times = []
for _ in range(1 + int(sys.argv[2])):
    started = time.perf_counter()
    _, labels = connected_components(graph, connection="strong")
    times.append((time.perf_counter() - started) * 1e3)

sizes = np.bincount(labels)
lengths = np.concatenate((sizes[sizes > 1], np.ones(np.count_nonzero(graph.diagonal()), int)))
answer = {"cycles": len(lengths), "returning": int(lengths.sum()), "longestCycle": int(lengths.max(initial=0))}
timing = {"kernelMs": times[0], **({"warmMs": statistics.median(times[1:])} if times[1:] else {})}
print(json.dumps({**answer, **timing}))
