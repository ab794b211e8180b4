import { type BestPlay, type BestPlayAlone, type BestPlayForTwo, countOf, printable } from "@korak/library";
import { abridged, columns, decimal, paragraphs, percent } from "../terminal/text.ts";
import { heading, type NamedBoard } from "./board.ts";
import { neverBestLines, policyLines } from "./describe-policy.ts";

const LISTED_LINES = 24;

export function describeNoChoices(named: NamedBoard): string {
  return paragraphs(
    heading(named, " has no choices, so luck alone decides and there is no best play."),
    'Give a field or the dice a "choose" to add one. "korak race solve" tells the odds as they are.',
  );
}

export function describeBestPlay(named: NamedBoard, result: BestPlay): string {
  const list = (lines: string[]) =>
    columns(abridged(lines, LISTED_LINES, (line) => [printable(line)]).map((row) => [row.join(" ")]));
  const lines = policyLines(result.policy);
  const unused = neverBestLines(result.neverBest);
  const title =
    result.players === 1
      ? "How to play"
      : "How to play in most positions; where the other stands can change it";
  return paragraphs(
    heading(named, `: best play, from ${countOf(result.states, "state")}`),
    ...(result.players === 1 ? alone(result) : forTwo(result)),
    lines.length > 0 ? `${title}\n${list(lines)}` : "No player ever comes to a choice.",
    unused.length > 0 && `Never worth picking\n${list(unused)}`,
  );
}

function alone({ mean, atRandom, finishProbability }: BestPlayAlone): string[] {
  if (finishProbability === 0) return ["The goal cannot be reached, whatever is picked."];
  if (mean === null) {
    return [`No play makes sure of finishing. The best finishes ${percent(finishProbability, 6)} of games.`];
  }
  const rows = [
    ["At best", `${decimal(mean, 6)} turns`],
    ["At random", atRandom === null ? "no mean, as some games never end" : `${decimal(atRandom, 6)} turns`],
  ];
  const table = `One player alone, on average\n${columns(rows)}`;
  if (atRandom === null) return [table];
  const saved = atRandom - mean;
  return [
    table,
    saved > 1e-9 * mean
      ? `Picking well saves ${decimal(saved, 2)} turns, or ${percent(saved / atRandom)} of a game.`
      : "The choices make no difference.",
  ];
}

function forTwo({ winBySeat, againstRandom }: BestPlayForTwo): string[] {
  const rows = winBySeat.map((chance, seat) => [
    `seat ${seat + 1}`,
    percent(chance, 2),
    percent(againstRandom[seat], 2),
  ]);
  const endless = 1 - winBySeat[0] - winBySeat[1];
  const table = columns([["", "Both at best", "At best against random"], ...rows], { numbers: true });
  const overall = percent((againstRandom[0] + againstRandom[1]) / 2);
  return [
    `Chance of winning with 2 players\n${table}`,
    `Taking turns to begin, one who picks well wins ${overall} of games against one who picks at random.` +
      (endless > 1e-9 ? `\nWith both at best, ${percent(endless, 2)} of games never end.` : ""),
  ];
}
