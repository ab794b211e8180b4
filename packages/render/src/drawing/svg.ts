import { printable } from "@korak/core-ts";
import { INK, inkOn, PAPER } from "./palette.ts";

// No element has an id or a class, so any number of pictures can share one web page.

export type Point = [x: number, y: number];
export type Attributes = Record<string, string | number | undefined>;

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export type Size = Pick<Box, "width" | "height">;

/** Text as it may stand in XML. What XML forbids even when escaped is spelled out. */
function escapeXml(text: string): string {
  return printable(text)
    .replace(/[\ufffe\uffff]/g, (character) => `\\u${character.charCodeAt(0).toString(16)}`)
    .replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

export function round(value: number): number {
  return Math.round(value * 100) / 100;
}

/** Attribute values are escaped; children are markup already. */
export function element(name: string, attributes: Attributes, children: string | string[] = ""): string {
  let markup = `<${name}`;
  for (const [key, value] of Object.entries(attributes)) {
    if (value !== undefined)
      markup += ` ${key}="${typeof value === "number" ? round(value) : escapeXml(value)}"`;
  }
  const content = typeof children === "string" ? children : children.join("");
  return content ? `${markup}>${content}</${name}>` : `${markup}/>`;
}

export function svgDocument(
  width: number,
  height: number,
  title: string,
  children: string[],
  more: Attributes = {},
): string {
  const attributes = {
    xmlns: "http://www.w3.org/2000/svg",
    viewBox: `0 0 ${round(width)} ${round(height)}`,
    width,
    height,
    role: "img",
    "font-family": "DejaVu Sans, Verdana, sans-serif",
    fill: INK,
    ...more,
  };
  return `${element("svg", attributes, [tooltip(title), ...children])}\n`;
}

export function tooltip(text: string): string {
  return element("title", {}, escapeXml(text));
}

export function shifted(x: number, y: number, children: string[]): string {
  return element("g", { transform: `translate(${round(x)} ${round(y)})` }, children);
}

export function scaled([x, y]: Point, scale: number, children: string[]): string {
  return element(
    "g",
    { transform: `translate(${round(x)} ${round(y)}) scale(${scale.toFixed(4)})` },
    children,
  );
}

export function rectangle(box: Box, fill: string, more: Attributes = {}): string {
  return element("rect", { x: box.x, y: box.y, width: box.width, height: box.height, fill, ...more });
}

export function circle([cx, cy]: Point, r: number, fill: string, more: Attributes = {}): string {
  return element("circle", { cx, cy, r, fill, ...more });
}

export interface TextStyle {
  size?: number;
  fill?: string;
  anchor?: "middle" | "end" | undefined;
  bold?: boolean;
  /** An outline in this colour keeps the text readable over lines. */
  halo?: string | undefined;
}

/** One line of text whose middle is at the height `y`. */
export function label(text: string, x: number, y: number, style: TextStyle = {}): string {
  const { size = 13, fill, anchor, bold, halo } = style;
  const attributes = {
    x,
    y: y + size * 0.36,
    "font-size": size,
    "font-weight": bold ? "bold" : undefined,
    "text-anchor": anchor,
    fill,
    ...(halo && { stroke: halo, "stroke-width": 4, "stroke-linejoin": "round", "paint-order": "stroke" }),
  };
  return element("text", attributes, escapeXml(text));
}

/** A disc with a short text on it. */
export function badge(text: string, at: Point, radius: number, fill: string): string {
  const size = radius * Math.min(1.1, 2.5 / text.length);
  return (
    circle(at, radius, fill, { stroke: PAPER, "stroke-width": 1.5 }) +
    label(text, ...at, { size, fill: inkOn(fill), anchor: "middle", bold: true })
  );
}

export function coordinates([x, y]: Point): string {
  return `${round(x)} ${round(y)}`;
}

export function through(points: Point[]): string {
  return `M${points.map(coordinates).join("L")}`;
}

export function stroke(d: string, colour: string, width = 1, more: Attributes = {}): string {
  const style = { stroke: colour, "stroke-width": width, "stroke-linejoin": "round" };
  return element("path", { d, fill: "none", ...style, ...more });
}

export function centreOf({ x, y, width, height }: Box): Point {
  return [x + width / 2, y + height / 2];
}

export function overlap(one: Box, other: Box): boolean {
  return (
    one.x < other.x + other.width &&
    other.x < one.x + one.width &&
    one.y < other.y + other.height &&
    other.y < one.y + one.height
  );
}

export function clamp(value: number, least: number, most: number): number {
  return Math.min(Math.max(value, least), most);
}
