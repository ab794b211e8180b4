import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { workspace } from "../../../test/support/cli.ts";

const { folder, korak, json, write } = workspace();

test("with players, the answer and the plot lead with the rounds, and then the seats", () => {
  for (const command of ["simulate --seed 1", "solve"]) {
    const { stdout } = korak(`race ${command} forest-walk --players 2 --plot lengths.svg`);
    expect(stdout).toMatch(
      /2 players, in rounds\n {2}Mean +8\.\d.* rounds.*seat 1 .*seat 2 .*Rounds.*in the rolls of all players/s,
    );
    expect(readFileSync(join(folder, "lengths.svg"), "utf8")).toMatch(/rounds in a game.*mean 8\.\d/s);
  }
  expect(korak("race simulate --players 4 --seed 1").stdout).toMatch(
    /Mean +15\d\.\d+ ± .* rounds.*One player alone, in rolls\n {2}Mean +[45]\d\d/s,
  );
  expect(korak("race solve chutes-and-ladders --again-on 6").stdout).toMatch(
    /32\.799362 turns.*39\.225122 rolls/s,
  );
});

test("people count players from 1, and JSON from 0", () => {
  const line = "race play chutes-and-ladders --players 2 --dice 1d100 --rolls 2,100";
  expect(korak(line).stdout).toMatch(/player 1 +rolls 2.*player 2 +rolls 100.*Player 2 wins/s);
  expect(json(line).winner).toBe(1);
  write("row.txt", "W1 E0\n");
  expect([korak("arrows play row.txt 0,0 1,0").stdout, json("arrows play row.txt 0,0 1,0").winner]).toEqual([
    expect.stringMatching(/^Player 2 wins/),
    1,
  ]);
});

test("play takes draws, negative rolls and the rules for turns and meetings", () => {
  expect(json("race play forest-walk --players 2 --rolls 6,3,1 --draws Storm")).toMatchObject({
    fields: [9, 1],
    next: 1,
    turnsToMiss: [0, 0],
  });
  expect(json("race play goose --dice 2d6 --players 2 --rolls 4,4 --occupied swap").fields).toEqual([0, 4]);
  expect(json("race play chutes-and-ladders --dice faces:-2,5 --again-on=-2 --rolls 5,-2").fields).toEqual([
    3,
  ]);
  for (const [flags, message] of [
    ["--rolls 6,3", /--rolls, place 2: .*field 9, and --draws must tell which.*1 \("Tailwind"\)/],
    ["--rolls 6,3 --draws Hail", /"Hail" names none/],
    ["--rolls 6 --draws 1", /--draws has 1 card, but only 0/],
    ["--rolls 1 --again-on 7", /cannot show a roll of 7/],
  ]) {
    expect(korak(`race play forest-walk ${flags}`)).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(message),
    });
  }
});

test("games that cannot end are explained", () => {
  expect(korak("race simulate goose --players 2").stderr).toMatch(
    /all players can be held at once, on fields 31, 52/,
  );
  expect(korak("race solve goose").stderr).toMatch(/alone is held for ever on fields 31, 52; --players/);
  expect(korak("race solve chutes-and-ladders --dice 2d6").stderr).toMatch(
    /no rolls lead to the goal from field 99/,
  );
  write("bump.json", { size: 4, dice: "1d1", occupied: "bump" });
  expect(korak("race simulate bump.json --players 2").stderr).toMatch(/keeping each other back, on field 0/);
  expect(korak("race solve goose --players 5")).toMatchObject({
    status: 3,
    stderr: expect.stringMatching(/use simulate/),
  });
});

test("--precision is a percentage or a share, and too few games are a limit", () => {
  const run = (flags) => korak(`race simulate forest-walk --seed 1 --json ${flags}`);
  const { stdout } = run("--precision 0.5% --threads 1");
  const { ci95, mean } = JSON.parse(stdout).turns;
  expect([(ci95[1] - mean) / mean <= 0.005, run("--precision 0.005 --threads 2").stdout]).toEqual([
    true,
    stdout,
  ]);
  expect(["0.5% --games 2000", "5", "0%"].map((flags) => run(`--precision ${flags}`).status)).toEqual([
    3, 2, 2,
  ]);
});

test("tune keeps the comments and the order of a YAML board", () => {
  const text = "# Mine\nfields:\n  9: {arrow: 2}   # the slide\n  3: {skip: 1}\nsize: 16\n";
  write("mine.yaml", text);
  const tuning = json("race tune mine.yaml --rounds 6 --keep 3,9 --max-edits 1 --seed 1 --out kept.yaml");
  const [field] = Object.keys(tuning.edits[0].fields);
  const lines = readFileSync(join(folder, "kept.yaml"), "utf8").split("\n");
  expect(lines.filter((it) => !it.startsWith(`  ${field}:`)).join("\n")).toBe(text);
  expect(json("race solve kept.yaml").turns.mean).toBeCloseTo(tuning.after.mean, 9);
});

test.each(["# Mine\n{size: 16, name: my game}\n", "# Mine\ngoal: 15\nsnakes:\n  9: 2\n"])(
  "tune edits %j in place",
  (text) => {
    write("own.yaml", text);
    const tuning = json("race tune own.yaml --rounds 6 --edit arrows --max-edits 1 --seed 1 --out own2.yaml");
    expect(readFileSync(join(folder, "own2.yaml"), "utf8")).toContain("# Mine\n");
    expect(json("race solve own2.yaml").turns.mean).toBeCloseTo(tuning.after.mean, 9);
  },
);

test("tune writes a board that has the figures it gave, and exits with 3 short of its goal", () => {
  write("track.json", { size: 16, overshoot: "win" });
  const tuning = json(
    "race tune track.json --players 2 --rounds 6 --keep 1-9,11 --edit arrows --out tuned.yaml",
  );
  expect([tuning.met, Object.keys(tuning.edits[0].fields).every((field) => field > 9)]).toEqual([true, true]);
  expect(json("race solve tuned.yaml --players 2").rounds.mean).toBeCloseTo(tuning.after.mean, 9);
  expect(korak("race tune track.json --rounds 900 --edit turns --max-edits 1")).toMatchObject({
    status: 3,
    stdout: expect.stringMatching(/not met.*1\. add a missed turn on \d.*closest/s),
  });
  expect(korak("race whatif track.json --top 1 --any-edit").stdout).toMatch(
    /exactly.*Shorter, in turns\n {2}add an arrow from \d+ to 15 .*Longer/s,
  );
  for (const flags of [
    "--rounds 0",
    "--rounds 5 --edit snakes",
    "--rounds 5 --keep 9-3",
    "--rounds 5 --keep 16",
    "--rounds 5 --out track.json",
  ])
    expect(korak(`race tune track.json ${flags}`).status).toBe(2);
});

test.each([
  ["chutes-and-ladders", 1, "one player alone"],
  ["chutes-and-ladders --occupied bump", 3, "all 3 players together"],
])("the visits on %s say whose they are", (board, visitPlayers, whose) => {
  const run = `${board} --players 3 --visits --games 50 --seed 1`;
  expect(json(`race simulate ${run}`).visitPlayers).toBe(visitPlayers);
  expect(korak(`race simulate ${run}`).stdout).toContain(`Visits per game of ${whose}\n`);
  for (const paper of ["", " --print a4"]) {
    korak(`race draw ${run} --out heat.svg${paper}`);
    const words = readFileSync(join(folder, "heat.svg"), "utf8").replace(/(<[^>]*>|\s)+/g, " ");
    expect(words).toContain(`Visits are per game of ${whose}.`);
  }
});

test("a failed check is called that, also where it sends nobody home or follows no landing", () => {
  const check = { need: "coin", else: { move: 1 } };
  write("toll.json", { size: 6, dice: "1d1", fields: { 0: { onRoll: { 1: check } }, 3: check } });
  const { stdout } = korak("race simulate toll.json --visits --games 5");
  expect(stdout).toMatch(/Failed checks +Failed per landing\n +0 +0\.000 +1\.000\n/);
  expect(stdout).toMatch(/\n +3 +1\.000 +1\.000 +100\.0%\n/);
  expect(stdout).not.toContain("home");
});

test("a lopsided interval is shown as a range", () => {
  expect(korak("race simulate chutes-and-ladders --players 2000 --seed 2").stdout).toMatch(
    /Mean +7\.\d\d \(7\.0\d to \d\.\d\d\) rounds \(95%\)/,
  );
});

test("a list flag that is repeated adds up", () => {
  const play = (flags) => korak(`race play forest-walk --json ${flags}`);
  const repeated = play("--rolls 6 --rolls 3,1 --again-on 6 --again-on 1 --draws Tailwind --draws 4");
  expect([repeated.stdout, repeated.stderr]).toEqual([
    play("--rolls 6,3,1 --again-on 6,1 --draws Tailwind,4").stdout,
    "",
  ]);
  write("short.json", { size: 6, dice: "1d2" });
  const tried = (flags) => json(`race whatif short.json ${flags}`).tried;
  expect(tried("--keep 1 --keep 2 --edit turns --edit arrows")).toBe(tried("--keep 1,2 --edit turns,arrows"));
});

test("a mean that leaves out stopped games says so", () => {
  const { stdout } = korak("race simulate chutes-and-ladders --seed 1 --max-rolls 20");
  expect(stdout).toMatch(/Unfinished +\d+ games.*\n +Mean .* rolls \(95%\), of the games that end/);
});

test("tune says where only the design keeps a goal out of reach", () => {
  write("flat.json", { size: 31, overshoot: "win" });
  const tune = (flags) => korak(`race tune flat.json --max-edits 1 --keep 6-29 --edit arrows ${flags}`);
  expect(tune("--rounds 7")).toMatchObject({
    status: 3,
    stdout: expect.stringMatching(/Only the limits.*--any-edit/),
  });
  expect(tune("--rounds 7 --any-edit").status).toBe(0);
  expect(tune("--rounds 2").stdout).not.toContain("--any-edit");
});

test("a range of players gives a row for each, as each number alone does", () => {
  for (const command of ["solve forest-walk", "simulate forest-walk --seed 4"]) {
    expect(json(`race ${command} --players 1-2`)).toEqual({
      byPlayers: [1, 2].map((players) => ({ players, ...json(`race ${command} --players ${players}`) })),
    });
  }
  expect(korak("race simulate forest-walk --players 1-2").stdout).toMatch(
    /Meetings.*\n {2}1 .* 0\.00\n {2}2 .* 0\.[1-9]/,
  );
  expect(korak("race solve goose --players 2-3 --max-states 20000")).toMatchObject({
    status: 3,
    stdout: expect.stringMatching(/\n {2}2 +19\.88 .* 22\.6% +39\.4% 38\.0%\n$/),
    stderr: expect.stringMatching(/from 3 players on are left out/),
  });
  expect(korak("race tune chutes-and-ladders --players 2-4 --rounds 22").stdout).toMatch(
    /A game of 3 players.*\n {2}2, as it is +26\.33 .*\n {2}4, as it is +19\.27 /s,
  );
  for (const line of [
    "solve --players 4-2",
    "solve --players 1-99",
    "simulate --players 2-3 --shard 1/2",
    "whatif --players 2-4",
  ])
    expect(korak(`race ${line}`)).toMatchObject({ status: 2, stderr: expect.stringContaining("--players") });
});

test("the commands that pick at random say so, and count meetings", () => {
  const picks = "Players pick evenly at random";
  write("part.json", korak("race simulate ferry --players 3 --seed 1 --shard 1/1 --json").stdout);
  for (const line of ["simulate ferry --players 3 --seed 1", "merge part.json"]) {
    const { meetings, ...answer } = json(`race ${line}`);
    expect([answer.picks, answer.meetingTotal, meetings > 1]).toEqual(["random", undefined, true]);
    expect(korak(`race ${line}`).stdout).toMatch(
      new RegExp(`${picks}.*Meetings +${meetings.toFixed(2)} a game`, "s"),
    );
  }
  expect(korak("race solve ferry").stdout).toContain(picks);
  expect(korak("race whatif ferry --edit turns --top 1").stdout).toContain(picks);
  expect(json("race simulate chutes-and-ladders --players 2")).toSatisfy(
    (it) => it.meetings === 0 && !it.picks,
  );
});

test("play takes picks, and tells of gates and the hand limit", () => {
  expect(korak("race play ferry --rolls 2,3,6,6 --draws Work,1 --hand-limit 1").stdout).toMatch(
    /picks “Work”; gains 2× coin; drops 2× coin, over the limit.*11 → 19 +must stop on 12; “Ferry”; picks “Pay”/s,
  );
  expect(korak("race play ferry --rolls 5").stderr).toMatch(
    /picks on field 5.*1 \("Work"\), 2 \("Walk on"\)/,
  );
});

test.each([
  ["1d4,1d6", { choose: ["1d4", "1d6"] }],
  ['{"choose":["d4","2d6"]}', { choose: ["1d4", "2d6"] }],
  ["1/4,3/4", { weights: [1, 3] }],
  ["faces:0,5;weights:2,1", { faces: [0, 5], weights: [2, 1] }],
  ['{"weights":[0.5,1],"faces":[-1,2]}', { faces: [-1, 2], weights: [1, 2] }],
])("--dice %s", (text, dice) => {
  expect(json(`race export chutes-and-ladders --dice ${text}`).dice).toEqual(dice);
});

test("a printed board's decks go on sheets beside it, unless they are too large", () => {
  expect(json("race draw forest-walk --print a4 --out walk.svg").cards).toEqual(["walk.cards-1.svg"]);
  expect(readFileSync(join(folder, "walk.cards-1.svg"), "utf8")).toContain("Tailwind");
  expect(json("race draw ferry --print a4 --out ferry.svg")).toEqual({ file: "ferry.svg" });
  write("odd.yaml", "size: 9\nfields: {3: {chance: [{skip: 1, weight: 0.123}, {}]}}");
  expect(korak("race draw odd.yaml --print a4 --out odd.svg")).toMatchObject({
    status: 0,
    stderr: expect.stringMatching(/no cards are printed: the decks take 1,123 cards/),
  });
});

test("four players of the castle meet 5.9 times in 12.29 rounds", () => {
  write(
    "castle.yaml",
    readFileSync(new URL("../../../test/release/fixtures/castle.yaml", import.meta.url), "utf8"),
  );
  const { rounds, meetings } = json("race simulate castle.yaml --players 4 --games 1000000 --seed 1");
  expect([rounds.mean, meetings]).toEqual([expect.closeTo(12.29, 1.5), expect.closeTo(5.9, 0.8)]);
});
