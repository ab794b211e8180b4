"""What the pyflwdir baselines share. Their first argument is the board."""
import functools
import os
import sys

os.environ["NUMBA_CACHE_DIR"] = os.path.join(os.path.dirname(sys.argv[1]), "numba")
import numba

# pyflwdir 0.5.9 does not ask Numba to keep its compiled code, so every run would spend seconds on compiling.
numba.njit = functools.partial(numba.njit, cache=True)
import pyflwdir
import rasterio


def read_plane(path):
    with rasterio.open(path, num_threads="all_cpus") as source:
        return source.read(1), source.profile


def read_flow(path):
    directions, profile = read_plane(path)
    flow = pyflwdir.from_array(directions, ftype="d8", check_ftype=False, transform=profile["transform"])
    flow.order_cells(method="walk")
    return flow, profile


def write_plane(path, values, profile, nodata):
    profile.update(dtype=values.dtype, nodata=nodata, compress="deflate", zlevel=1, num_threads="all_cpus")
    with rasterio.open(path, "w", **profile) as target:
        target.write(values, 1)
