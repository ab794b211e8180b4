// Every question is a line of the student's own language, so what the report shows is what was run.

export type Language = "python" | "javascript";

export interface Syntax {
  constant(value: boolean | null): string;
  tuple(items: readonly unknown[]): string;
  set(items: readonly unknown[]): string;
  construct(name: string, ...args: unknown[]): string;
  /** A function of `plosca, x, y`. */
  cellTest(body: string): string;
  /** The list of `body` for each item, whose parts `variables` name. */
  forEach(items: readonly unknown[], variables: string[], body: string): string;
  /** An expression that assigns. */
  assign(variable: string, value: string): string;
  copyOf(list: string): string;
  /** Within a list, `count` times the item. */
  repeated(item: string, count: number): string;
  /** The usual empty collections of cards. */
  emptyHands: string[];
}

export const list = (items: readonly unknown[]): string => `[${items.join(", ")}]`;
export const quoted = (text: string): string => `"${text}"`;

export const SYNTAX: Record<Language, Syntax> = {
  python: {
    constant: (value) => (value === null ? "None" : value ? "True" : "False"),
    tuple: (items) => `(${items.join(", ")})`,
    set: (items) => (items.length > 0 ? `{${items.join(", ")}}` : "set()"),
    construct: (name, ...args) => `${name}(${args.join(", ")})`,
    cellTest: (body) => `lambda plosca, x, y: ${body}`,
    forEach: (items, variables, body) => `[${body} for ${variables.join(", ")} in ${list(items)}]`,
    assign: (variable, value) => `(${variable} := ${value})`,
    copyOf: (items) => `[*${items}]`,
    repeated: (item, count) => `*[${item}] * ${count}`,
    emptyHands: ["[]", "{}", '__import__("collections").Counter()'],
  },
  javascript: {
    constant: String,
    tuple: list,
    set: (items) => `new Set(${list(items)})`,
    construct: (name, ...args) => `new ${name}(${args.join(", ")})`,
    cellTest: (body) => `(plosca, x, y) => ${body}`,
    forEach: (items, variables, body) =>
      `${list(items)}.map((${variables.length > 1 ? list(variables) : variables[0]}) => ${body})`,
    assign: (variable, value) => `(${variable} = ${value})`,
    copyOf: (items) => `[...${items}]`,
    repeated: (item, count) => `...Array(${count}).fill(${item})`,
    emptyHands: ["[]", "{}", "new Map()"],
  },
};
