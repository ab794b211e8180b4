import { BUILT_IN_BOARDS, CHOICES, DEFAULTS, LIMITS, parseFields } from "@korak/library";
import { type Command, Option } from "commander";
import { repeatableList } from "../command.ts";
import { inputArgument, outputOption, pictureOption } from "../files.ts";
import { addCommand, seedOption, wholeOption, withEngineFlags } from "../options.ts";

import {
  parseDice,
  parseDraws,
  parseEditKinds,
  parseLength,
  parsePlayers,
  parsePrecision,
  parseRolls,
  parseShard,
} from "./flag-values.ts";

const actions = () => import("./actions.ts");
const tuning = () => import("./tuning.ts");

const playersOption = (description: string) => wholeOption("--players <n>", description, 1, LIMITS.players);
const playerRangeOption = (description: string) =>
  new Option("--players <n>", description).argParser(parsePlayers);
const seatsOption = () =>
  playerRangeOption(
    "tell the rounds of a game of N, and each seat's chance of winning; 2-4 gives a row for each",
  );
const statesOption = () =>
  wholeOption("--max-states <n>", "the most states to hold (default: fits in 2 GiB)", 1);
const plotOption = () => pictureOption("--plot", "draw the distribution");
const boardFileOption = (description: string) =>
  outputOption("--out", `${description}, as .json or .yaml`, [".json", ".yaml", ".yml"]);

function withSampleFlags(command: Command): Command {
  return withEngineFlags(command)
    .addOption(
      wholeOption("--games <n>", `the games to simulate (default: ${DEFAULTS.games})`, 1, LIMITS.games),
    )
    .addOption(seedOption())
    .addOption(
      wholeOption("--max-rolls <n>", "stop a game and count it as unfinished", 1).default(DEFAULTS.maxRolls),
    );
}

function withEditFlags(command: Command): Command {
  return withEngineFlags(command)
    .option(
      "--edit <kinds>",
      "what may change: arrows, cards, turns (default: all)",
      repeatableList(parseEditKinds),
    )
    .option(
      "--keep <fields>",
      "fields that stay as they are, such as 1,5-9",
      repeatableList((text) => parseFields("--keep", text)),
    )
    .option("--any-edit", "lift the limits that keep the design, such as that a chute stays a chute")
    .addOption(seedOption());
}

export function addRaceCommands(race: Command): void {
  const onBoard = (name: string, description: string, examples: string[]) =>
    addCommand(race, name, description, examples)
      .addArgument(
        inputArgument(
          "[board]",
          `a file, - for standard input, or built in: ${BUILT_IN_BOARDS.join(", ")}`,
        ).default(BUILT_IN_BOARDS[0]),
      )
      .addOption(
        wholeOption("--size <n>", "the number of fields, for a file that cannot tell", 2, LIMITS.fields),
      )
      .addOption(wholeOption("--goal <n>", "the last field, in place of --size", 1, LIMITS.fields - 1))
      .addOption(wholeOption("--start <n>", "override the field where players begin", 0, LIMITS.fields - 2))
      .addOption(
        new Option("--overshoot <rule>", "override what a roll past the goal does").choices(
          CHOICES.overshoot,
        ),
      )
      .option(
        "--dice <dice>",
        "override the dice: 2d6, weights as 1,1,2, faces:1,2,-1 with any weights:1,1,2, or choose:1d4,1d6",
        parseDice,
      )
      .option(
        "--again-on <rolls>",
        "override the rolls that give another, such as 6, or none",
        repeatableList((text) => (text === "none" ? [] : parseRolls("--again-on", text))),
      )
      .addOption(
        wholeOption("--hand-limit <n>", "override the most cards of each skill that a player keeps", 1),
      )
      .addOption(
        new Option("--occupied <rule>", "override what landing on another player does").choices(
          CHOICES.occupied,
        ),
      );

  onBoard("play", "play the given rolls", [
    "korak race play --rolls 2,4,1",
    "korak race play chutes-and-ladders --rolls 1,4,6,6 --players 2",
    "korak race play forest-walk --rolls 6,3 --draws Tailwind,4",
    "korak race play ferry --rolls 5,6,3 --draws Work,Pay",
  ])
    .requiredOption(
      "--rolls <list>",
      "the rolls in order, such as 2,4,1",
      repeatableList((text) => parseRolls("--rolls", text)),
    )
    .option(
      "--draws <list>",
      "the chance cards and the options picked, in order, by their place from 1 or by label",
      repeatableList(parseDraws),
    )
    .addOption(playersOption("the players who take turns").default(1))
    .action(async (name, flags) => (await actions()).play(name, flags));

  withSampleFlags(
    onBoard("simulate", "estimate how long games last, by playing many", [
      "korak race simulate --games 1000000 --seed 1",
      "korak race simulate game.yaml --players 4 --visits --plot lengths.svg",
    ]),
  )
    .addOption(seatsOption())
    .option(
      "--precision <share>",
      "play until the mean is known to ± this, such as 0.1%; --games is then the most",
      parsePrecision,
    )
    .option(
      "--visits",
      "add each field's landings and failed checks per game: of one player, or of all where they meet",
    )
    .addOption(plotOption())
    .option("--shard <K/N>", "play part K of N; with --json, the output is a part file", parseShard)
    .action(async (name, flags) => (await actions()).simulate(name, flags));

  addCommand(race, "merge", "join the parts of a split simulation", ["korak race merge part-*.json"])
    .addArgument(inputArgument("<file...>", "the output of every simulate --shard K/N --json"))
    .addOption(plotOption())
    .action(async (paths, flags) => (await actions()).merge(paths, flags));

  withEngineFlags(
    onBoard("shortest", "find the shortest game, or prove that there is none", ["korak race shortest"]),
  )
    .addOption(statesOption())
    .action(async (name, flags) => (await actions()).shortest(name, flags));

  withEngineFlags(
    onBoard("solve", "work out the exact odds", [
      "korak race solve chutes-and-ladders --players 2 --dice 1d15",
      "korak race solve forest-walk --players 1-3",
    ]),
  )
    .addOption(seatsOption())
    .addOption(statesOption())
    .addOption(plotOption())
    .action(async (name, flags) => (await actions()).solve(name, flags));

  withEngineFlags(
    onBoard("best", "work out the best play on a board with choices", [
      "korak race best ferry",
      "korak race best ferry --players 2",
    ]),
  )
    .addOption(playersOption("1 for the fewest turns, or 2 for the best chance to win").default(1))
    .addOption(statesOption())
    .action(async (name, flags) => (await import("./best.ts")).best(name, flags));

  withSampleFlags(
    onBoard("draw", "draw the track, or a board to print", [
      "korak race draw --visits --out heat.png",
      "korak race draw goose --print a4 --out goose.svg",
    ]),
  )
    .addOption(pictureOption("--out", "the picture").makeOptionMandatory())
    .addOption(
      new Option(
        "--print <paper>",
        "fill a page at true size, with the rules; decks go on sheets beside it",
      ).choices(["a4", "a3", "letter"]),
    )
    .option("--visits", "show how often players land on each field, and fail there")
    .addOption(playersOption("with --visits, count those of a game of N, where players meet"))
    .option("--shortest", "show the shortest game")
    .addOption(statesOption())
    .action(async (name, flags) => (await actions()).draw(name, flags));

  withEditFlags(
    onBoard("whatif", "rank single edits by how they change the game's length", [
      "korak race whatif chutes-and-ladders",
      "korak race whatif game.yaml --players 4 --edit cards --top 5",
    ]),
  )
    .addOption(playersOption("count the rounds of a game of N (default: one player's turns)"))
    .addOption(wholeOption("--top <n>", "the edits to list each way", 1).default(10))
    .action(async (name, flags) => (await tuning()).whatIf(name, flags));

  withEditFlags(
    onBoard("tune", "find few edits that give the game a wanted length", [
      "korak race tune forest-walk --players 3 --rounds 11 --p95 24",
      "korak race tune game.yaml --players 2-4 --rounds 15 --edit arrows --keep 1-5 --out tuned.yaml",
    ]),
  )
    .addOption(
      playerRangeOption(
        "count the rounds of a game of N; 2-4 aims at the middle and shows all (default: one player's turns)",
      ),
    )
    .requiredOption("--rounds <r>", "the mean that is wanted, within 5%", parseLength("--rounds"))
    .option("--p95 <r>", "the rounds within which 95% of games must end", parseLength("--p95"))
    .addOption(wholeOption("--max-edits <n>", `the most edits to make (default: ${DEFAULTS.maxEdits})`, 1))
    .addOption(boardFileOption("write the tuned board"))
    .action(async (name, flags) => (await tuning()).tune(name, flags));

  onBoard("export", "write the board as a tidy file to edit", [
    "korak race export goose --out my-game.yaml",
    "korak race export jumps.txt --goal 100 --again-on 6",
  ])
    .addOption(boardFileOption("the file, in place of standard output"))
    .action(async (name, flags) => (await actions()).exportBoard(name, flags));
}
