"""Writes packages/formats/src/places/datum-shifts.json and datum-bases.json from the EPSG dataset in PROJ's database.

    python3 scripts/datum-shifts.py /usr/share/proj/proj.db
"""

import json
import math
import pathlib
import sqlite3
import sys

TRANSLATION, POSITION_VECTOR, COORDINATE_FRAME = 9603, 9606, 9607
LONGITUDE_ROTATION, GREENWICH = 9601, 8901
WGS_84 = 4326
# These lie far from WGS 84 with no shift to it, and would pass unnoticed: proj4 has a shift of its own for ATF,
# and IG05's intermediate system has a modern ellipsoid.
WITHOUT_SHIFT = [4901, 6983]
FORMATS = pathlib.Path(__file__).parent.parent / "packages/formats"
ARC_SECOND = math.pi / 648000
QUERY = f"""
    SELECT h.source_crs_code, h.target_crs_code, h.method_code, h.accuracy, west_lon, south_lat, east_lon, north_lat,
           tx, ty, tz, rx, ry, rz, scale_difference, t.conv_factor, r.conv_factor, s.conv_factor
    FROM helmert_transformation h
    JOIN usage u ON u.object_table_name = 'helmert_transformation'
                AND u.object_auth_name = h.auth_name AND u.object_code = h.code
    JOIN extent e ON e.auth_name = u.extent_auth_name AND e.code = u.extent_code
    JOIN unit_of_measure t ON t.auth_name = 'EPSG' AND t.code = h.translation_uom_code
    LEFT JOIN unit_of_measure r ON r.auth_name = 'EPSG' AND r.code = h.rotation_uom_code
    LEFT JOIN unit_of_measure s ON s.auth_name = 'EPSG' AND s.code = h.scale_difference_uom_code
    WHERE h.auth_name = 'EPSG' AND {WGS_84} IN (h.source_crs_code, h.target_crs_code) AND NOT h.deprecated
      AND h.method_code IN ({TRANSLATION}, {POSITION_VECTOR}, {COORDINATE_FRAME})
      AND h.code NOT IN (SELECT superseded_code FROM supersession
                         WHERE superseded_table_name = 'helmert_transformation'
                           AND replacement_table_name = 'helmert_transformation' AND same_source_target_crs)
"""

OTHER_MERIDIANS = f"""
    SELECT source_crs_code, target_crs_code FROM other_transformation o
    JOIN geodetic_crs c ON c.auth_name = o.source_crs_auth_name AND c.code = o.source_crs_code
    JOIN geodetic_datum d ON d.auth_name = c.datum_auth_name AND d.code = c.datum_code
    WHERE o.auth_name = 'EPSG' AND method_code = {LONGITUDE_ROTATION} AND d.prime_meridian_code != {GREENWICH}
"""

database = sqlite3.connect(f"file:{sys.argv[1]}?mode=ro", uri=True)
shifts = {}
for source, target, method, accuracy, *row in database.execute(QUERY):
    box, moves, turns, (scale, metres, radians, unity) = row[:4], row[4:7], row[7:10], row[10:]
    terms = [round(move * metres, 2) for move in moves]
    if int(method) != TRANSLATION:
        sign = -1 if int(method) == COORDINATE_FRAME else 1
        terms += [round(sign * turn * radians / ARC_SECOND, 4) + 0 for turn in turns] + [round(scale * unity * 1e6, 3)]
    code = source
    # Some are published from WGS 84. They are so small that their opposites undo them.
    if int(source) == WGS_84:
        code, terms = target, [0 - term for term in terms]
    area = ((box[2] - box[0]) % 360 or 360) * (box[3] - box[1])
    # PROJ's order: the most accurate first, and of those the one for the smallest area.
    shifts.setdefault(int(code), []).append((accuracy or math.inf, area, box + terms))

# A system that only counts from another meridian, such as Ferro's, has the shifts of its twin.
for code, twin in set(database.execute(OTHER_MERIDIANS)):
    shifts.setdefault(int(code), []).extend(shifts.get(int(twin), []))

table = {
    code: "; ".join(" ".join(f"{number:.10g}" for number in numbers) for *_, numbers in sorted(rows))
    for code, rows in sorted(shifts.items())
    if any(any(numbers[4:]) for *_, numbers in rows)
}
table.update(dict.fromkeys(WITHOUT_SHIFT, ""))

# Esri's text for a projected system names its geographic one, but Esri lacks some, such as South Africa's.
esri = json.loads((FORMATS / "node_modules/@esri/proj-codes/pe_list_projcs.json").read_text())
with_text = {system[key] for system in esri["ProjectedCoordinateSystems"] for key in ("wkid", "latestWkid")}
projected = database.execute("SELECT code, geodetic_crs_code FROM projected_crs WHERE auth_name = 'EPSG' AND NOT deprecated")
bases = {int(code): int(base) for code, base in projected if int(code) not in with_text and int(base) in table}

for name, content in ("shifts", table), ("bases", bases):
    (FORMATS / f"src/places/datum-{name}.json").write_text(json.dumps(content, indent=2, sort_keys=True) + "\n")
