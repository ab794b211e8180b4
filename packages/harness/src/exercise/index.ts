export { gradeFiles } from "./grade.ts";
export { formatGradeReport, gradeCsv, gradeMarkdown } from "./grade-format.ts";
export { rankFiles } from "./rank.ts";
export { formatRankReport, rankCsv, rankMarkdown, rankSeries } from "./rank-format.ts";
