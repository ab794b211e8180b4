import { defineConfig } from "vitest/config";
import { BaseSequencer } from "vitest/node";

/** Short files of long tests. By size they would come last, and leave the other cores idle. */
const SLOW = /\/(install|playground|firefox|browser|resources|release)\.test\.ts$/;

class SlowFirst extends BaseSequencer {
  async sort(files) {
    return (await super.sort(files)).sort((a, b) => SLOW.test(b.moduleId) - SLOW.test(a.moduleId));
  }
}

export default defineConfig({
  test: {
    include: ["{packages,apps}/*/test/**/*.test.ts", "bench/test/**/*.test.ts", "test/**/*.test.ts"],
    setupFiles: ["test/seed.ts"],
    // Extra certificates double the time in which Node starts. Only the tests that install need them.
    env: { NODE_EXTRA_CA_CERTS: "", KORAK_CA_CERTS: process.env.NODE_EXTRA_CA_CERTS ?? "" },
    sequence: { sequencer: SlowFirst },
    // By default one core is left idle, which on two cores doubles the time.
    maxWorkers: "100%",
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
