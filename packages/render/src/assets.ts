/** A file that `build.js` gathered. This module, like a bundle of it, sits one folder beside them. */
export function assetUrl(name: string): URL {
  return new URL(`../assets/${name}`, import.meta.url);
}
