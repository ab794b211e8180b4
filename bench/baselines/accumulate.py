"""Baseline: upstream counts by pyflwdir, from a GeoTIFF of ESRI directions. Usage: accumulate.py IN.tif OUT.tif"""
import sys

from flow_files import read_flow, write_plane

flow, profile = read_flow(sys.argv[1])
write_plane(sys.argv[2], flow.upstream_area(unit="cell"), profile, -9999)
