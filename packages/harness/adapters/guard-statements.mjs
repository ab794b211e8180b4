// Rewrites a student's JavaScript so that a stray statement outside its functions costs none of the names after it.
import { parse } from "acorn";

const isFunction = (node) => /Function(Expression|Declaration)$/.test(node.type);

/** The node and those below it, without entering functions. */
function nodesIn(node) {
  const children = isFunction(node) ? [] : Object.values(node).flat();
  return [node, ...children.filter((it) => typeof it?.type === "string").flatMap(nodesIn)];
}

/** What would mean something else within an arrow function. */
const needsTopLevel = (node) =>
  node.await || ["AwaitExpression", "ReturnStatement", "FunctionDeclaration"].includes(node.type);

/** The edits for one statement, each as the start and end of the old text, and the new text. */
function editsFor(statement) {
  const guard = `korakGuard(${statement.loc.start.line}, () => `;
  const { type, declarations } = statement.declaration ?? statement;
  if (type === "VariableDeclaration")
    return declarations.flatMap(({ id, init }) =>
      !init || isFunction(init) || init.type === "ClassExpression" || nodesIn(init).some(needsTopLevel)
        ? []
        : [
            [init.start, init.start, `${guard}(`],
            // A pattern must have something to take apart, also when its value failed.
            [init.end, init.end, id.type === "Identifier" ? "))" : ")) ?? []"],
          ],
    );
  if (!statement.type.endsWith("Statement") || statement.directive) return [];
  const nodes = nodesIn(statement);
  const hoisted = nodes.filter((node) => node.kind === "var");
  const names = hoisted.flatMap((node) => node.declarations.map(({ id }) => id.name));
  if (nodes.some(needsTopLevel) || names.includes(undefined)) return [];
  return [
    // A `var` in a loop or a block belongs to the whole file.
    [statement.start, statement.start, `;${names.map((name) => `var ${name};`).join("")}${guard}{`],
    ...hoisted.map(({ start }) => [start, start + "var".length, ""]),
    [statement.end, statement.end, "});"],
  ];
}

/** Puts each statement and initial value into `korakGuard(line, work)`. Lines keep their numbers. */
export function guardStatements(source, sourceType) {
  let program;
  try {
    program = parse(source, { ecmaVersion: "latest", sourceType, locations: true, preserveParens: true });
  } catch {
    // Whether it parses is for Node to say.
    return source;
  }
  let [text, copied] = ["", 0];
  for (const [start, end, replacement] of program.body.flatMap(editsFor).sort(([a], [b]) => a - b)) {
    text += source.slice(copied, start) + replacement;
    copied = end;
  }
  return text + source.slice(copied);
}
