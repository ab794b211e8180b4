import fc from "fast-check";

// Every property test draws the same cases on every run; KORAK_TEST_SEED explores others.
fc.configureGlobal({ seed: Number(process.env.KORAK_TEST_SEED ?? 20261225) });
