export { pairedRatio, type Ratio, type SampleSummary, summarizeSamples } from "./statistics.ts";
export { formatDuration, formatRatio, type Table, tableAsMarkdown, tableAsText } from "./table.ts";
export { arrowWorkload, raceWorkload } from "./workloads/boards.ts";
