// What a JSON Schema says about a place in JSON or YAML. The text is half written, so it is scanned and not parsed.

export interface Schema {
  $ref?: string;
  $defs?: Record<string, Schema>;
  type?: string;
  description?: string;
  default?: unknown;
  const?: unknown;
  enum?: unknown[];
  properties?: Record<string, Schema>;
  additionalProperties?: Schema | boolean;
  items?: Schema;
  anyOf?: Schema[];
  allOf?: Schema[];
  oneOf?: Schema[];
}

/** The keys that lead to a value. Null stands for an item of a list. */
type Path = (string | null)[];

/** An open bracket, or in YAML a key or a dash with its column. */
interface Level {
  key: string | null | undefined;
  column?: number;
}

const TOKEN = /#.*|\/\/.*|("(?:\\.|[^"\\\n])*"|'[^'\n]*'|[\w$][\w$-]*|-\d+)([ \t]*:)?|-(?=\s|$)|[{}[\],]/g;

/** Where the end of `text` is: in the value at `path`, and there perhaps where a key begins. */
export function placeAfter(text: string): { path: Path; wantsKey: boolean } {
  const levels: Level[] = [];
  const inBrackets = () => levels.length > 0 && levels.at(-1)?.column === undefined;
  const columnAt = (offset: number) => offset - text.lastIndexOf("\n", offset - 1) - 1;
  // A list may stand in the column of its own key.
  const closeFrom = (column: number, isDash = false) => {
    const ends = ({ key, column: own = -1 }: Level) =>
      own > column || (own === column && (!isDash || key === null));
    while (levels.length > 0 && ends(levels[levels.length - 1])) levels.pop();
  };
  for (const { 0: token, 1: word, 2: colon, index } of text.matchAll(TOKEN)) {
    const top = levels[levels.length - 1];
    const key = colon && word.replace(/^["']|["']$/g, "");
    if (token === "{" || token === "[") levels.push({ key: token === "[" ? null : undefined });
    else if (!inBrackets()) {
      if (key === undefined && token !== "-") continue;
      closeFrom(columnAt(index), token === "-");
      levels.push({ key: key ?? null, column: columnAt(index) });
    } else if (token === "}" || token === "]") levels.pop();
    else if (top.key !== null && (key !== undefined || token === ",")) top.key = key;
  }
  const isNewEntry = !inBrackets() && /^[ \t-]*$/.test(text.slice(text.lastIndexOf("\n") + 1));
  if (isNewEntry) closeFrom(columnAt(text.length));
  return {
    path: levels.flatMap(({ key }) => (key === undefined ? [] : [key])),
    wantsKey: isNewEntry || (inBrackets() && levels.at(-1)?.key === undefined),
  };
}

/** The schemas with all their alternatives and references. */
function spread(root: Schema, schemas: (Schema | boolean | undefined)[]): Schema[] {
  const found = new Set(schemas.filter((it) => typeof it === "object"));
  for (const { $ref, anyOf = [], allOf = [], oneOf = [] } of found) {
    const referred = root.$defs?.[$ref?.split("/").at(-1) ?? ""];
    for (const schema of [...(referred ? [referred] : []), ...anyOf, ...allOf, ...oneOf]) found.add(schema);
  }
  return [...found];
}

function schemasAt(root: Schema, path: Path): Schema[] {
  const inside = ({ items, properties = {}, additionalProperties }: Schema, key: string | null) =>
    key === null ? items : Object.hasOwn(properties, key) ? properties[key] : additionalProperties;
  return path.reduce(
    (schemas, key) =>
      spread(
        root,
        schemas.map((it) => inside(it, key)),
      ),
    spread(root, [root]),
  );
}

export function helpAt(root: Schema, path: Path): string | undefined {
  const told = schemasAt(root, path).find(({ description }) => description);
  if (told?.default === undefined) return told?.description;
  return `${told.description} The default is ${JSON.stringify(told.default)}.`;
}

export function keysAt(root: Schema, path: Path): string[] {
  const keys = schemasAt(root, path).flatMap(({ properties = {} }) => Object.keys(properties));
  return [...new Set(keys)].filter((key) => !key.startsWith("$"));
}

export function valuesAt(root: Schema, path: Path): unknown[] {
  const values = schemasAt(root, path).flatMap(
    (it) => it.enum ?? (it.type === "boolean" ? [true, false] : [it.const ?? it.default]),
  );
  return [...new Set(values)].filter((it) => it !== undefined);
}
