const JUDGED_CHARACTERS = 1 << 16;

/** Files that may hold a board, but that are not read. The first match names the file. */
const OTHER_FILES: [name: string, sign: RegExp][] = [
  ["a Jupyter notebook", /"(?:nbformat|cell_type)"\s*:/],
  ["XML", /^\s*<[?\w][^>]*>\s*</],
  // `N1 E2`
  ["an arrow board", /^\W*[NSEWJVZ]\d+\W+[NSEWJVZ]\d+\b/],
  // `jumps <- c(3, 8)`
  ["an R script", /\w ?<- ?[\w.]+\(/],
  // `const board`, `def play(`, `#include`
  ["a program", /^[ \t]*(?:import|export|const|let|var|def|function|class|public|private|int|#include) /m],
  // `step[3] = 11`, `die_range = (1, 6)`
  ["a program", /^[ \t]*\w+(?:\[\d+\] ?=| = )/m],
  // `rows=5`
  ["a program's settings", /^[\w.]+=/m],
];

/** `MissTurn`, `lose a turn`, `skip_turns`, `extraTurnOnSix`, `rolls again` */
const ABOUT_TURNS =
  /(?:miss|skip|lose)(?:e?s)?[ _-]?(?:a|one|two|\d|next)?[ _-]?turn|(?:extra|another|bonus)[ _-]?(?:turn|roll|throw)|(?:roll|throw|go|play)(?:e?s)?[ _-]?again/i;

/** How to write a missed turn or a roll again, for a text that speaks of them in other words. */
export function adviceOnTurns(text: string): string | undefined {
  if (!ABOUT_TURNS.test(text)) return undefined;
  return "Write rolls that give another, turns to miss and fields that roll again like this:\n  goal: 100\n  againOn: 6\n  field,arrow,skip,again\n  16,6,,\n  20,,1,\n  25,,,yes";
}

/** What a refused file seems to be, and what to write in its place. */
export function adviceFor(text: string, otherwise?: string): string {
  const start = text.slice(0, JUDGED_CHARACTERS);
  const name = OTHER_FILES.find(([, sign]) => sign.test(start))?.[0] ?? otherwise;
  const seems = name ? `The file seems to be ${name}. ` : "";
  return (
    seems +
    (adviceOnTurns(start) ??
      "Write the goal, and then each jump on a line of its own:\n  goal: 100\n  16 -> 6")
  );
}
