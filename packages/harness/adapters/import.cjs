// Imports a user's module for `--module`. It is apart from the bundled command, which can only `require`.
const { register } = require("node:module");

/** Hooks run on a thread of their own, which asks this one for each TypeScript file's JavaScript. */
const HOOKS = `import { once } from "node:events";
  let port;
  export const initialize = (data) => { port = data; };
  export async function load(url, context, next) {
    if (!/^file:.*\\.m?ts$/.test(url)) return next(url, context);
    const { port1, port2 } = new MessageChannel();
    port.postMessage({ url, reply: port2 }, [port2]);
    const [{ source, error }] = await once(port1, "message");
    port1.close();
    if (error) throw new SyntaxError(error);
    return { format: "module", source, shortCircuit: true };
  }`;

/** For a Node that cannot read TypeScript itself. `compile` gives the JavaScript of the file at a URL. */
function compileTypeScriptWith(compile) {
  const { port1, port2 } = new MessageChannel();
  port1.on("message", ({ url, reply }) => {
    try {
      reply.postMessage({ source: compile(url) });
    } catch (error) {
      reply.postMessage({ error: error.message });
    }
  });
  port1.unref();
  register(`data:text/javascript,${encodeURIComponent(HOOKS)}`, { data: port2, transferList: [port2] });
}

module.exports = { compileTypeScriptWith, importModule: (url) => import(url) };
