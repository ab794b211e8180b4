// The kinds of vector file that Korak writes. A new one is a row here, and its writer.
import type { Layer } from "./layer.ts";

interface OutputFormat {
  endings: string[];
  /** Writers are loaded on demand, since every command reads this table. */
  writer(): Promise<(layer: Layer) => AsyncIterable<Uint8Array>>;
}

const TABLE = {
  geojson: { endings: [".geojson"], writer: async () => (await import("./geojson.ts")).writeGeoJson },
} satisfies Record<string, OutputFormat>;

export type VectorFormat = keyof typeof TABLE;
export const VECTOR_OUTPUTS: Record<VectorFormat, OutputFormat> = TABLE;
