import * as core from "@korak/core-ts";
import { ENCODINGS, RASTER_OUTPUTS, SUCCESSORS } from "@korak/formats";
import { ARROW_MAPS } from "@korak/render";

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
};

export const DEFAULTS = {
  games: core.DEFAULT_GAMES,
  maxRolls: core.DEFAULT_MAX_ROLLS,
  maxEdits: core.DEFAULT_MAX_EDITS,
};
