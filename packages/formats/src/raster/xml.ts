// GDAL's XML files: a .vrt, and an .aux.xml.
import { InputError, type MapTransform, printable, quote } from "@korak/core-ts";
import { parseXml, XmlElement, XmlError } from "@rgrove/parse-xml";
import { locate } from "../input/text.ts";
import { numberOf } from "./text/scanner.ts";

/** GDAL ignores the case of names. */
export const isNamed = (name: string, ...names: string[]) =>
  names.some((other) => other.length === name.length && other.toLowerCase() === name.toLowerCase());

export const childrenOf = (element: XmlElement) =>
  element.children.filter((child) => child instanceof XmlElement);

export const attributeOf = ({ attributes }: XmlElement, name: string): string | undefined =>
  attributes[name] ?? Object.entries(attributes).find(([key]) => isNamed(key, name))?.[1];

/** A document, and the errors that point into it. */
export class XmlDocument {
  readonly root: XmlElement;
  readonly name: string | undefined;
  readonly #text: string;

  constructor(text: string, name: string | undefined) {
    this.name = name;
    // XML allows nothing before its declaration, and no DOS end-of-file mark; GDAL does.
    this.#text = text.replace(/<\?xml [^>]{0,200}>/, "").replace(/\cZ$/, "");
    try {
      this.root = parseXml(this.#text, { includeOffsets: true }).root as XmlElement;
    } catch (error) {
      if (error instanceof RangeError) throw this.invalid({ start: 0 }, "the XML is nested too deeply");
      if (!(error instanceof XmlError)) throw error;
      const reason = printable(error.message.split(" (line ", 1)[0].slice(0, 100));
      throw this.invalid({ start: error.pos }, `the file is not valid XML: ${reason}`);
    }
  }

  /** The one child of that name, if there is any. */
  child(element: XmlElement, name: string): XmlElement | undefined {
    const [first, second] = childrenOf(element).filter((child) => isNamed(child.name, name));
    if (second) throw this.invalid(second, `<${name}> is given twice; remove one`);
    return first;
  }

  /** The number in an attribute, or else in the element's text. */
  number(element: XmlElement, attribute?: string): number {
    const text = attribute ? attributeOf(element, attribute) : element.text;
    const value = text?.trim() ? numberOf(text.trim()) : undefined;
    if (value !== undefined) return value;
    const what = `${attribute ? `${attribute} of ` : ""}<${element.name}>`;
    throw this.invalid(
      element,
      text === undefined ? `${what} is missing` : `${what} must be a number, not ${quote(text)}`,
    );
  }

  invalid({ start }: { start: number }, reason: string): InputError {
    const { line } = locate(this.#text, start, this.name);
    return new InputError(reason, { location: { file: this.name, line } });
  }

  transform(): MapTransform | undefined {
    const element = this.child(this.root, "GeoTransform");
    if (!element) return undefined;
    const numbers = element.text.split(",").map((text) => numberOf(text.trim()));
    if (numbers.length === 6 && !numbers.includes(undefined)) return numbers as MapTransform;
    throw this.invalid(element, "<GeoTransform> must be six numbers with commas between them");
  }
}
