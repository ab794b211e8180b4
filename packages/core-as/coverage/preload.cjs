// Loaded into every thread of the tests: swaps in the marked kernels, and writes down the marks that they reach.
const { appendFileSync, readFileSync } = require("node:fs");

const folder = process.env.KORAK_COVERAGE;
const reached = new Set();

function reach(mark) {
  // At once, since a worker may be ended without notice.
  if (!reached.has(mark)) appendFileSync(`${folder}/reached.txt`, `${mark}\n`);
  reached.add(mark);
  return true;
}

function withMarks(bytes) {
  const kernels = ["shared.wasm", "unshared.wasm"].find((name) =>
    readFileSync(`${__dirname}/../kernels/${name}`).equals(new Uint8Array(bytes)),
  );
  return kernels ? readFileSync(`${folder}/${kernels}`) : bytes;
}

WebAssembly.Module = new Proxy(WebAssembly.Module, {
  construct: (Module, [bytes]) => new Module(withMarks(bytes)),
});
WebAssembly.Instance = new Proxy(WebAssembly.Instance, {
  construct: (Instance, [module, imports]) => new Instance(module, { ...imports, coverage: { reach } }),
});
