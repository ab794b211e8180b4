// Loaded into every thread of the tests: swaps in the marked kernels, and writes down the marks that they reach.
const { appendFileSync, readFileSync } = require("node:fs");

const folder = process.env.KORAK_COVERAGE;
const plain = readFileSync(`${__dirname}/../kernels/shared.wasm`);
const reached = new Set();

function reach(mark) {
  // At once, since a worker may be ended without notice.
  if (!reached.has(mark)) appendFileSync(`${folder}/reached.txt`, `${mark}\n`);
  reached.add(mark);
  return true;
}

WebAssembly.Module = new Proxy(WebAssembly.Module, {
  construct: (Module, [bytes]) =>
    new Module(Buffer.isBuffer(bytes) && plain.equals(bytes) ? readFileSync(`${folder}/marked.wasm`) : bytes),
});
WebAssembly.Instance = new Proxy(WebAssembly.Instance, {
  construct: (Instance, [module, imports]) => new Instance(module, { ...imports, coverage: { reach } }),
});
