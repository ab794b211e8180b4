import { fileURLToPath } from "node:url";
import { defineConfig } from "vite";
import { licences } from "../../scripts/licences.js";
import { raceBoardSchema } from "../../scripts/schema.js";

// One plugin for the page and its worker, so that one file has the notices of both.
const notices = licences(fileURLToPath(new URL("dist", import.meta.url)));

export default defineConfig({
  // Relative addresses let the site stand in any folder of a host.
  base: "./",
  define: { RACE_BOARD_SCHEMA: JSON.stringify(await raceBoardSchema()) },
  plugins: [notices],
  worker: { format: "es", plugins: () => [notices] },
  // With these, workers may share memory.
  server: {
    headers: { "Cross-Origin-Opener-Policy": "same-origin", "Cross-Origin-Embedder-Policy": "require-corp" },
  },
  // The first scan does not look into workers, and a late find would reload the page.
  optimizeDeps: { entries: ["index.html", "src/worker/main.ts"] },
});
