// A user's JavaScript or TypeScript module, as methods that are called in this process.
import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { pathToFileURL } from "node:url";
import { InputError } from "@korak/core-ts";
import { adapterPath } from "../adapters.ts";
import { type Library, METHOD_NAMES, type Methods } from "../protocol/problem.ts";
import { excerpt } from "./reply.ts";

interface Importer {
  importModule(url: string): Promise<Record<string, unknown>>;
  compileTypeScriptWith(compile: (url: string) => string): void;
}

const importer = () => createRequire(import.meta.url)(adapterPath("import.cjs")) as Importer;
let readsTypeScript = Boolean(Reflect.get(process.features, "typescript"));

/** Korak's library as a module imports it, whose calls take only boards of its own making. */
export const importLibrary = (url: string) =>
  importer().importModule(url) as Promise<unknown> as Promise<Library>;

/** The methods that a file exports, by name or on its default export. */
export async function importMethods(file: string): Promise<Partial<Methods>> {
  const refusal = (reason: string) => new InputError(reason, { location: { file } });
  if (!existsSync(file)) throw refusal("there is no such file");
  if (!readsTypeScript && /\.m?ts$/.test(file)) {
    const { transform } = await import("sucrase");
    const options = { transforms: ["typescript" as const], disableESTransforms: true };
    importer().compileTypeScriptWith((url) => transform(readFileSync(new URL(url), "utf8"), options).code);
    readsTypeScript = true;
  }
  const exported = await importer()
    .importModule(pathToFileURL(file).href)
    .catch((error) => {
      throw refusal(`cannot be imported: ${excerpt(String(error))}`);
    });
  const holders = [exported, exported.default] as (Record<string, unknown> | undefined)[];
  const methods = METHOD_NAMES.flatMap((name) =>
    holders
      .flatMap((it) => (typeof it?.[name] === "function" ? [[name, it[name].bind(it)]] : []))
      .slice(0, 1),
  );
  if (methods.length === 0) throw refusal(`it exports none of ${METHOD_NAMES.join(", ")}`);
  return Object.fromEntries(methods);
}
