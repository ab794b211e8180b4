import { defineConfig } from "vite";

export default defineConfig({
  // Relative addresses let the site stand in any folder of a host.
  base: "./",
  worker: { format: "es" },
  // The first scan does not look into workers, and a late find would reload the page.
  optimizeDeps: { entries: ["index.html", "src/worker/main.ts"] },
});
