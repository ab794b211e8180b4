import { InputError, LimitError, type TextLocation } from "@korak/core-ts";
import type { ReadOptions } from "./source.ts";
import { locate, warn } from "./text.ts";

/** An offset into the text, or a way to find it where that is slow and seldom needed. */
export type Place = number | (() => number);
/** The keys that lead to a value, such as `["fields", "7", "arrow"]`. */
export type Path = readonly (string | number)[];

/** A file's text, which makes the messages that point into it. */
export class SourceText<Options extends ReadOptions = ReadOptions> {
  readonly text: string;
  readonly options: Options;

  constructor(text: string, options: Options) {
    this.text = text;
    this.options = options;
  }

  error(reason: string, place: Place, path?: Path): InputError {
    return new InputError(reason, { location: this.locate(place), path });
  }

  limitError(reason: string, place: Place, path?: Path): LimitError {
    return new LimitError(reason, { location: this.locate(place), path });
  }

  warn(reason: string, place: Place): void {
    if (this.options.onWarning ?? this.options.onWarningAt) warn(this.options, reason, this.locate(place));
  }

  private locate(place: Place): TextLocation {
    return locate(this.text, offsetOfPlace(place), this.options.file);
  }
}

export function offsetOfPlace(place: Place): number {
  return typeof place === "number" ? place : place();
}
