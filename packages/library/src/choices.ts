import * as core from "@korak/core-ts";
import { ENCODINGS, RASTER_OUTPUTS, SUCCESSORS, VECTOR_OUTPUTS } from "@korak/formats";
import { ARROW_MAPS, usualThreshold } from "@korak/render";

/** The values that options take, for an app's own controls. */
export const CHOICES = {
  pattern: core.ALL_PATTERNS,
  map: ARROW_MAPS,
  cellKind: core.CELL_KINDS,
  compass: core.COMPASSES,
  encoding: [...ENCODINGS.map(({ name }) => name), SUCCESSORS],
  edit: core.EDIT_KINDS,
  occupied: core.OCCUPIED_RULES,
  overshoot: core.OVERSHOOT_RULES,
  /** The files that a plane is written as, and their endings. */
  format: /* @__PURE__ */ Object.keys(RASTER_OUTPUTS),
  ending: /* @__PURE__ */ Object.values(RASTER_OUTPUTS).flatMap(({ endings }) => endings),
  /** The same for catchments and reaches as shapes. */
  vectorFormat: /* @__PURE__ */ Object.keys(VECTOR_OUTPUTS),
  vectorEnding: /* @__PURE__ */ Object.values(VECTOR_OUTPUTS).flatMap(({ endings }) => endings),
};

export const DEFAULTS = {
  games: core.DEFAULT_GAMES,
  maxRolls: core.DEFAULT_MAX_ROLLS,
  /** For a map of streams with so many cells. */
  threshold: usualThreshold,
  maxEdits: core.DEFAULT_MAX_EDITS,
};
