#!/usr/bin/env node
// Starts the bundled command from V8's compiled form of it, which saves a tiny job a quarter of its time.
// A cache from another version of Node is rejected by V8, and the source is compiled as usual.
const { readFileSync, writeFileSync } = require("node:fs");
const { Module } = require("node:module");
const { join } = require("node:path");
const { Script } = require("node:vm");

const filename = join(__dirname, "common.cjs");
const cache = join(__dirname, "common.cache");
const script = new Script(Module.wrap(readFileSync(filename, "utf8")), {
  filename,
  cachedData: readFileSync(cache),
});

// The build asks for this, over a few runs, so that the functions which they call get into the cache too.
if (process.env.KORAK_WRITE_CODE_CACHE)
  process.on("exit", () => writeFileSync(cache, script.createCachedData()));

const common = Object.assign(new Module(filename), { filename, loaded: true });
require.cache[filename] = common;
script.runInThisContext()(common.exports, require, common, filename, __dirname);
require("./main.cjs");
