"""Writes packages/formats/src/places/datum-shifts.json from the EPSG dataset in PROJ's database.

    python3 scripts/datum-shifts.py /usr/share/proj/proj.db
"""

import json
import math
import pathlib
import sqlite3
import sys

TRANSLATION, POSITION_VECTOR, COORDINATE_FRAME = 9603, 9606, 9607
LONGITUDE_ROTATION, GREENWICH = 9601, 8901
ARC_SECOND = math.pi / 648000
QUERY = f"""
    SELECT h.source_crs_code, h.method_code, h.accuracy, west_lon, south_lat, east_lon, north_lat,
           tx, ty, tz, rx, ry, rz, scale_difference, t.conv_factor, r.conv_factor, s.conv_factor
    FROM helmert_transformation h
    JOIN usage u ON u.object_table_name = 'helmert_transformation'
                AND u.object_auth_name = h.auth_name AND u.object_code = h.code
    JOIN extent e ON e.auth_name = u.extent_auth_name AND e.code = u.extent_code
    JOIN unit_of_measure t ON t.auth_name = 'EPSG' AND t.code = h.translation_uom_code
    LEFT JOIN unit_of_measure r ON r.auth_name = 'EPSG' AND r.code = h.rotation_uom_code
    LEFT JOIN unit_of_measure s ON s.auth_name = 'EPSG' AND s.code = h.scale_difference_uom_code
    WHERE h.auth_name = 'EPSG' AND h.target_crs_code = 4326 AND NOT h.deprecated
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
for code, method, accuracy, *row in database.execute(QUERY):
    box, moves, turns, (scale, metres, radians, unity) = row[:4], row[4:7], row[7:10], row[10:]
    terms = [round(move * metres, 2) for move in moves]
    if int(method) != TRANSLATION:
        sign = -1 if int(method) == COORDINATE_FRAME else 1
        terms += [round(sign * turn * radians / ARC_SECOND, 4) + 0 for turn in turns] + [round(scale * unity * 1e6, 3)]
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
target = pathlib.Path(__file__).parent.parent / "packages/formats/src/places/datum-shifts.json"
target.write_text(json.dumps(table, indent=2) + "\n")
