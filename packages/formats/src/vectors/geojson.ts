// RFC 7946, one feature a line.
import type { Feature, Layer } from "./layer.ts";

const PIECE_LENGTH = 2 ** 18;
const POINTS_AT_ONCE = 2 ** 12;

export async function* writeGeoJson({ system, features }: Layer): AsyncIterable<Uint8Array> {
  const encoder = new TextEncoder();
  // The RFC has no other systems, but GDAL and QGIS still read this member of the older GeoJSON.
  const name = typeof system === "number" ? `urn:ogc:def:crs:EPSG::${system}` : system;
  const crs = name ? `"crs":${JSON.stringify({ type: "name", properties: { name } })},` : "";
  let text = `{"type":"FeatureCollection",${crs}"features":[`;
  let separator = "\n";
  for await (const feature of features) {
    text += separator;
    separator = ",\n";
    for (const part of partsOf(feature)) {
      text += part;
      if (text.length < PIECE_LENGTH) continue;
      yield encoder.encode(text);
      text = "";
    }
  }
  yield encoder.encode(`${text}\n]}\n`);
}

function* partsOf(feature: Feature): Iterable<string> {
  yield `{"type":"Feature","properties":${JSON.stringify(feature.properties)},"geometry":`;
  // A layer of one type suits a GIS best, and most catchments have several polygons.
  const [type, coordinates] =
    "areas" in feature
      ? ["MultiPolygon", feature.areas]
      : feature.lines.length > 1
        ? ["MultiLineString", feature.lines]
        : ["LineString", feature.lines[0] ?? []];
  if (coordinates.length === 0) return yield "null}";
  yield `{"type":"${type}","coordinates":`;
  yield* nested(coordinates);
  yield "}}";
}

/** One feature may be longer than a string can be. */
function* nested(list: unknown[]): Iterable<string> {
  const isLine = typeof (list[0] as unknown[])[0] === "number";
  for (let at = 0; at < list.length; at += isLine ? POINTS_AT_ONCE : 1) {
    yield at === 0 ? "[" : ",";
    if (isLine) yield JSON.stringify(list.slice(at, at + POINTS_AT_ONCE)).slice(1, -1);
    else yield* nested(list[at] as unknown[]);
  }
  yield "]";
}
