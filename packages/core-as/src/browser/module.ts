/** Fetches and compiles the kernels once. A download that failed is tried again by the next call. */
export function moduleAt(address: () => URL): () => Promise<WebAssembly.Module> {
  let compiled: Promise<WebAssembly.Module> | undefined;
  async function download() {
    const response = await fetch(address());
    if (!response.ok) throw new TypeError(`Failed to fetch ${response.url}: status ${response.status}`);
    // Not compileStreaming, which needs the host to send the right content type.
    return WebAssembly.compile(await response.arrayBuffer());
  }
  return () =>
    (compiled ??= download().catch((error) => {
      compiled = undefined;
      throw error;
    }));
}
