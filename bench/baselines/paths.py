"""Baseline: streams, lengths, heights and gauges by pyflwdir. Usage: paths.py IN.tif COMMAND, with Korak's flags."""
import argparse
import csv
import json

import numpy as np
from flow_files import read_flow, read_plane, write_plane

parser = argparse.ArgumentParser()
for name in ["board", "command", "--to", "--elevation", "--at", "--out", "--table"]:
    parser.add_argument(name)
for name in ["--threshold", "--snap"]:
    parser.add_argument(name, type=int)
args, _ = parser.parse_known_args()

flow, profile = read_flow(args.board)
counts = flow.upstream_area(unit="cell") if args.threshold else None
is_stream = counts >= args.threshold if args.threshold else None


def written(values):
    write_plane(args.out, values, profile, -9999)
    return {"max": float(values.max())}


def distance():
    # Numba takes only a tuple, which an Affine no longer is.
    flow.transform = tuple(flow.transform)
    lengths = flow.stream_distance(mask=is_stream, unit="m")
    if args.to == "stream":
        # pyflwdir gives a path that meets no stream its length to the outlet.
        outlets = is_stream.flat[flow.idxs_pit]
        lengths[flow.basins(idxs=flow.idxs_pit[outlets]) == 0] = -9999
    if args.to == "source":
        sources = np.where(flow.n_upstream == 0, lengths, -9999)
        lengths = flow.fillnodata(sources, -9999, direction="down", how="max") - lengths
    return written(lengths)


def streams():
    orders = flow.stream_order(mask=is_stream)
    write_plane(args.out, orders, profile, 0)
    return {"cellsByOrder": np.bincount(orders[is_stream])[1:].tolist()}


def hand():
    heights = flow.hand(is_stream, read_plane(args.elevation)[0])
    heights[flow.basins(idxs=flow.idxs_pit[is_stream.flat[flow.idxs_pit]]) == 0] = -9999
    return written(heights)


def snapped(row, col):
    """pyflwdir's own `snap` only moves downstream."""
    top, left = max(row - args.snap, 0), max(col - args.snap, 0)
    rows, cols = np.nonzero(is_stream[top : row + args.snap + 1, left : col + args.snap + 1])
    if rows.size == 0:
        return None
    best = np.argmin((rows + top - row) ** 2 + (cols + left - col) ** 2)
    return int((rows[best] + top) * is_stream.shape[1] + cols[best] + left)


def basins():
    with open(args.at) as table:
        cells = [snapped(int(it["row"]), int(it["col"])) for it in csv.DictReader(table)]
    first = {cell: point for point, cell in reversed(list(enumerate(cells))) if cell is not None}
    labels = flow.basins(idxs=np.array(list(first)), ids=np.array(list(first.values()), np.uint32) + 1)
    points = []
    for cell in cells:
        below = cell if cell is None else flow.idxs_ds[cell]
        label = 0 if below == cell else int(labels.flat[below])
        upstream = None if cell is None else int(counts.flat[cell])
        points.append({"upstream": upstream, "downstream": label - 1 if label else None})
    with open(args.table, "w") as table:
        csv.DictWriter(table, ["upstream", "downstream"]).writerows(points)
    return {"points": points}


print(json.dumps({"distance": distance, "streams": streams, "hand": hand, "basins": basins}[args.command]()))
