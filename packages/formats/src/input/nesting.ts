/** It has room for the deepest effects that a race board may have. */
export const DEEPEST_NESTING = 32;
export const TOO_DEEP = `the nesting is past the limit of ${DEEPEST_NESTING} levels`;

/** The character code of the bracket that closes `(`, `[` or `{`. */
export function closerOf(opener: number): number {
  return opener + (opener === 0x28 ? 1 : 2);
}
