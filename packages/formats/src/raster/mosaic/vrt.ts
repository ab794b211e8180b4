import { type Georeference, printable, quote, type Window } from "@korak/core-ts";
import type { XmlElement } from "@rgrove/parse-xml";
import { conversionAdvice } from "../../input/binary.ts";
import { decodeText } from "../../input/decode.ts";
import { crsOfText } from "../../places/crs.ts";
import type { RasterFile } from "../file.ts";
import { type MeaningOptions, withMeaning } from "../meaning.ts";
import { placed } from "../place.ts";
import { ARRAYS, covers, type ValueType } from "../values.ts";
import { attributeOf, childrenOf, isNamed, XmlDocument } from "../xml.ts";
import { TOLERANCE } from "./folder.ts";
import { type Member, namesOf, type Placement, type Plan, requireOneSystem } from "./members.ts";

type OpenMember = (name: string, isRelativeToVrt: boolean) => Promise<Member>;

const LARGEST_VRT = 2 ** 26;
const SOURCES = ["SimpleSource", "ComplexSource"];
/** The elements of GDAL's schema that are read, or that change no value. Any other is refused. */
const KNOWN = {
  dataset: "SRS GeoTransform VRTRasterBand Metadata OverviewList BlockXSize BlockYSize MaskBand".split(" "),
  band: [
    ...SOURCES,
    ..."NoDataValue HideNoDataValue Scale Offset Description UnitType Metadata Histograms Overview".split(
      " ",
    ),
    ..."ColorInterp ColorTable CategoryNames GDALRasterAttributeTable".split(" "),
  ],
  source: "SourceFilename SourceBand SourceProperties SrcRect DstRect NODATA UseMaskBand".split(" "),
};
/** The elements that scale a source, each with the value at which it does nothing. */
const NEUTRAL = new Map(Object.entries({ scaleoffset: 0, scaleratio: 1 }));
/** `/vsicurl/…`, `https://…`, `\\host\…` or `NETCDF:…`. */
const NOT_A_PATH = /^(?:[/\\]vsi|[a-zA-Z][\w+.-]+:\/\/|[/\\]{2}|[A-Z]\w*[A-Z\d]:|<)/;

const isTrue = (text: string | undefined) => /^\s*(1|true|yes|on)\s*$/i.test(text ?? "");
const isNear = (a: number, b: number) => Math.abs(a - b) <= TOLERANCE;

class VrtDocument extends XmlDocument {
  /** `deed` is what the .vrt does besides placing files. */
  unsupported(element: XmlElement, deed: string, flags?: string) {
    const advice = conversionAdvice(this.name, flags);
    return this.invalid(
      element,
      `the .vrt ${deed}, but it may only place whole local GeoTIFFs of one band; ${advice}`,
    );
  }

  numberIn(element: XmlElement, name: string): number | undefined {
    const child = this.child(element, name);
    return child && this.number(child);
  }
}

/** Places files as a GDAL virtual raster says. As in GDAL, their own places, tags and scales do not count. */
export async function planVrt(file: RasterFile, open: OpenMember, options: MeaningOptions): Promise<Plan> {
  if (file.store.size > LARGEST_VRT)
    throw file.tooLarge(`the .vrt is past the limit of ${LARGEST_VRT >> 20} MiB`);
  const name = file.options.file;
  const vrt = new VrtDocument(decodeText(file.head(LARGEST_VRT)), name);
  const band = onlyBand(vrt);
  const [width, height] = ["rasterXSize", "rasterYSize"].map((name) => vrt.number(vrt.root, name));
  file.requireSize(width, height);
  const [noData, scale, offset] = ["NoDataValue", "Scale", "Offset"].map((name) => vrt.numberIn(band, name));
  const bandMark = isTrue(vrt.child(band, "HideNoDataValue")?.text) ? undefined : noData;
  const maskBand = vrt.child(vrt.root, "MaskBand");
  const placements: Placement[] = [];
  const members = new Set<Member>();
  for (const source of childrenOf(band).filter(({ name }) => isNamed(name, ...SOURCES))) {
    requirePlain(vrt, source, KNOWN.source);
    const member = await openSource(vrt, source, open);
    requireRoomForValues(vrt, band, member);
    const usesMask = isTrue(vrt.child(source, "UseMaskBand")?.text) || maskBand !== undefined;
    const marks = [vrt.numberIn(source, "NODATA"), bandMark, usesMask ? member.noData : undefined];
    const stored = {
      ...member,
      noData: marks[0] ?? bandMark,
      scale,
      offset,
      mask: usesMask ? member.mask : undefined,
    };
    placements.push({
      member: { ...withMeaning(stored, { ...options, file: member.path }, marks), path: member.path },
      window: windowOf(vrt, source, member, width, height),
      isOpaque: marks[0] === undefined && !isTrue(vrt.child(source, "UseMaskBand")?.text),
    });
    members.add(member);
  }
  if (placements.length === 0) throw vrt.invalid(band, "the .vrt names no file; make it with gdalbuildvrt");
  if (maskBand) requireOwnMasks(vrt, maskBand, band);
  const mapped = [...members].filter(({ georeference }) => georeference?.crs);
  await requireOneSystem(file, mapped);
  const georeference = readGeoreference(file, vrt, mapped[0]?.georeference);
  return { width, height, placements, georeference, isLayered: true };
}

/** gdalbuildvrt makes a mask of the masks of the same files. Any other is refused. */
function requireOwnMasks(vrt: VrtDocument, maskBand: XmlElement, band: XmlElement): void {
  const sourcesOf = (element: XmlElement) =>
    childrenOf(element).filter(({ name }) => isNamed(name, ...SOURCES));
  const namesIn = (sources: XmlElement[]) =>
    sources.map((it) => vrt.child(it, "SourceFilename")?.text).join("\n");
  const masks = childrenOf(maskBand).flatMap(sourcesOf);
  const areMasks = masks.every((it) => vrt.child(it, "SourceBand")?.text.trim() === "mask,1");
  if (!areMasks || namesIn(masks) !== namesIn(sourcesOf(band)))
    throw vrt.unsupported(maskBand, "has a mask of its own");
}

function onlyBand(vrt: VrtDocument): XmlElement {
  const { root } = vrt;
  if (!isNamed(root.name, "VRTDataset"))
    throw vrt.invalid(root, "this is no .vrt: it must begin with <VRTDataset>");
  const [band, ...more] = childrenOf(root).filter(({ name }) => isNamed(name, "VRTRasterBand"));
  if (more.length > 0) throw vrt.unsupported(more[0], `has ${more.length + 1} bands`, "-b 1 ");
  requirePlain(vrt, root, KNOWN.dataset);
  if (!band) throw vrt.invalid(root, "the .vrt has no <VRTRasterBand>; make it with gdalbuildvrt");
  requirePlain(vrt, band, KNOWN.band);
  return band;
}

function requirePlain(vrt: VrtDocument, element: XmlElement, known: string[]): void {
  const kind = attributeOf(element, "subClass");
  if (kind && !isNamed(kind, "VRTSourcedRasterBand")) throw vrt.unsupported(element, `uses ${quote(kind)}`);
  for (const child of childrenOf(element).filter(({ name }) => !isNamed(name, ...known))) {
    const neutral = NEUTRAL.get(child.name.toLowerCase());
    if (neutral === undefined) throw vrt.unsupported(child, `uses ${quote(child.name)}`);
    if (vrt.number(child) === neutral) continue;
    throw vrt.unsupported(child, "scales its values");
  }
}

function openSource(vrt: VrtDocument, source: XmlElement, open: OpenMember): Promise<Member> {
  const element = vrt.child(source, "SourceFilename");
  const name = element?.text.trim();
  if (!element || !name) throw vrt.invalid(source, `<${source.name}> needs a <SourceFilename>`);
  if (NOT_A_PATH.test(name)) throw vrt.unsupported(element, `reads from ${quote(name)}`);
  const band = vrt.child(source, "SourceBand");
  if (band && band.text.trim() !== "1") {
    throw vrt.unsupported(band, `takes band ${quote(band.text.trim())} of ${printable(name)}`);
  }
  return open(name, isTrue(attributeOf(element, "relativeToVRT")));
}

/** GDAL would round or clamp the values to the band's type. */
function requireRoomForValues(vrt: VrtDocument, band: XmlElement, member: Member): void {
  const name = attributeOf(band, "dataType") ?? "Byte";
  const type = name.toLowerCase().replace("byte", "uint8");
  // Before version 3.7, GDAL calls signed bytes Byte too.
  if (type === "uint8" && member.type === "int8") return;
  if (Object.hasOwn(ARRAYS, type) && covers(type as ValueType, member.type)) return;
  throw vrt.unsupported(band, `turns the ${member.type} values of ${namesOf(member)} into ${quote(name)}`);
}

function windowOf(
  vrt: VrtDocument,
  source: XmlElement,
  member: Member,
  width: number,
  height: number,
): Window {
  const all = [0, 0, member.width, member.height];
  const [from, to] = ["SrcRect", "DstRect"].map((name) => {
    const rectangle = vrt.child(source, name);
    return rectangle ? ["xOff", "yOff", "xSize", "ySize"].map((key) => vrt.number(rectangle, key)) : all;
  });
  const refuse = (deed: string) => vrt.unsupported(source, `${deed} ${namesOf(member)}`);
  if (!from.every((number, at) => isNear(number, all[at]))) throw refuse("crops");
  if (!isNear(to[2], member.width) || !isNear(to[3], member.height)) throw refuse("resamples");
  const [left, top] = to.map(Math.round);
  if (!isNear(to[0], left) || !isNear(to[1], top)) throw refuse("has a grid that is not aligned with");
  if (left < 0 || top < 0 || left + member.width > width || top + member.height > height)
    throw refuse("crops");
  return { left, top, columns: member.width, rows: member.height };
}

function readGeoreference(
  file: RasterFile,
  vrt: VrtDocument,
  ofFiles: Georeference | undefined,
): Georeference | undefined {
  const transform = vrt.transform();
  const crs = crsOfText(vrt.child(vrt.root, "SRS")?.text);
  // The files' own keys say the same to more programs than the text would.
  const isTheirs = crs?.epsg !== undefined && crs.epsg === ofFiles?.crs?.epsg;
  return transform && placed(file, isTheirs ? { ...ofFiles, transform } : { transform, crs });
}
