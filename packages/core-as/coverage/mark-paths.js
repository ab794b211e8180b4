// A step of the compiler: puts a mark before every statement and every operand that may be skipped, and one in
// place of a missing `else`. A mark calls the host when an instance first comes to it.
// A generic function has one set of marks for all types.
import { writeFileSync } from "node:fs";
import {
  BinaryExpression,
  BlockStatement,
  FunctionDeclaration,
  IfStatement,
  Node,
  Source,
  Statement,
  SwitchCase,
  TernaryExpression,
  Token,
  Tokenizer,
} from "assemblyscript";

const SHORT_CIRCUITS = [Token.Ampersand_Ampersand, Token.Bar_Bar];
/** The keys under which an `if` or a loop holds a single statement. */
const BODIES = ["ifTrue", "ifFalse", "body"];

export default class {
  /** By mark, where it is in the source. */
  paths = [];

  afterParse(parser) {
    this.parser = parser;
    for (const { isLibrary, statements } of parser.sources) {
      for (const statement of statements)
        if (!isLibrary && statement instanceof FunctionDeclaration) this.markWithin(statement);
    }
    const flags = this.paths.map((_, mark) => `@global @lazy let wasReached${mark} = false;\n`);
    const report = '@global @external("coverage", "reach") declare function reachMark(mark: i32): bool;\n';
    parser.parseFile(report + flags.join(""), "marks.ts", true);
    writeFileSync(`${process.env.KORAK_COVERAGE}/paths.json`, JSON.stringify(this.paths));
  }

  markWithin(node) {
    for (const key of BODIES) {
      if (node[key] instanceof Statement && !(node[key] instanceof BlockStatement))
        node[key] = Node.createBlockStatement([node[key]], node[key].range);
    }
    for (const child of Object.values(node).flat()) if (child instanceof Node) this.markWithin(child);
    if (node instanceof BlockStatement || node instanceof SwitchCase) {
      node.statements = node.statements.flatMap((it) => [
        Node.createExpressionStatement(this.markOf(it)),
        it,
      ]);
    } else if (node instanceof IfStatement) {
      node.ifFalse ??= Node.createExpressionStatement(this.markOf(node.condition, "never false: "));
    } else if (node instanceof TernaryExpression) {
      node.ifThen = this.marked(node.ifThen);
      node.ifElse = this.marked(node.ifElse);
    } else if (node instanceof BinaryExpression && SHORT_CIRCUITS.includes(node.operator)) {
      node.right = this.marked(node.right);
    }
  }

  marked(operand) {
    return Node.createCommaExpression([this.markOf(operand), operand], operand.range);
  }

  markOf({ range }, prefix = "") {
    const { source, start } = range;
    const [code] = `${prefix}${range}`.split("\n");
    const mark = this.paths.push({ file: source.normalizedPath, line: source.lineAt(start), code }) - 1;
    const text = `wasReached${mark} || (wasReached${mark} = reachMark(${mark}))`;
    return this.parser.parseExpression(
      new Tokenizer(new Source(source.sourceKind, source.normalizedPath, text)),
    );
  }
}
