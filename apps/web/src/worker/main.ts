import { browserProblem, type Reply, type Request } from "./protocol.ts";

self.onmessage = async ({ data: request }: MessageEvent<Request>) => {
  const { id } = request;
  const reply = (message: Reply, transfer: Transferable[] = []) => self.postMessage(message, { transfer });
  try {
    // This keeps shared code out of the entry, which a browser may run anew when a lazy chunk imports it.
    const { perform } = await import("./tasks.ts");
    const outcome = await perform(request, {
      progress: (progress) => reply({ id, update: { progress } }),
      partial: (partial) => reply({ id, update: { partial } }),
    });
    const { pixels } = ("result" in outcome ? outcome.result : {}) as { pixels?: ImageDataArray };
    reply({ id, ...outcome }, pixels ? [pixels.buffer] : []);
  } catch (error) {
    reply({ id, problem: browserProblem(error) });
  }
};
