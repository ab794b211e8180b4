import { IS_LITTLE_ENDIAN, kindOf, sizeOf, type ValueType } from "./values.ts";

export const NPY_HEADER_BYTES = 128;

export function npyHeader(type: ValueType, shape: number[]): Uint8Array {
  const size = sizeOf(type);
  const descr = `${size === 1 ? "|" : IS_LITTLE_ENDIAN ? "<" : ">"}${kindOf(type)[0]}${size}`;
  const magic = `\x93NUMPY\x01\x00${String.fromCharCode(NPY_HEADER_BYTES - 10)}\x00`;
  const sides = shape.length === 1 ? `${shape[0]},` : shape.join(", ");
  const text = `${magic}{'descr': '${descr}', 'fortran_order': False, 'shape': (${sides}), }`;
  return Uint8Array.from(`${text.padEnd(NPY_HEADER_BYTES - 1)}\n`, (it) => it.charCodeAt(0));
}
