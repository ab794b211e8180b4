import { availableParallelism } from "node:os";
import { gzipSync } from "node:zlib";
import { builtInBoard, drawRaceBoard, drawRaceCards, referenceEngine } from "@korak/library";
import { expect, test } from "vitest";
import {
  alert,
  button,
  choose,
  download,
  edit,
  editorText,
  eventually,
  field,
  figure,
  isInSight,
  keptTitles,
  miss,
  open,
  openFile,
  page,
  press,
  row,
  see,
  write,
} from "../visitor.ts";

const MARKUP = '<img src="x" onerror="throw 1">';

export function raceTests() {
  test("plays by turns with every hand in sight, and replays the shortest game", async () => {
    await open({ view: "race" });
    await choose("Players", "4");
    await press("Play 1");
    await press("Play 3");
    await see("Player 2 rolls 3");
    expect(await page.locator(".cards").allTextContents()).toEqual([
      "gravelkerb",
      "gravel",
      "no cards",
      "no cards",
    ]);
    await press("Roll");
    await see("Player 3 rolls");

    await press("Shortest");
    await press("Find the shortest game");
    await see("Round 9. Player 1 rolls 6: 28 → 34, finishes.");
    await see("9 rolls: 2 4 1 4 5 6 6 6 6");
    await see("counts the rolls of one player alone, and not rounds");
    await page.getByLabel("Rolls played").fill("8");
    await see("Round 8.");
    await press("Replay");
    await see("wins!");
    await press("Race the engines");
    await see("The answers agree");
  });

  test("fills the histogram in live, cancels, and then gives what one whole run gives", async () => {
    await open({ view: "race", mode: "simulate", board: "chutes-and-ladders" });
    await field("Games").fill("1000000000000");
    await press("Run");
    await see("Games played");
    const first = await row("Games played");
    await eventually(() => row("Games played")).not.toEqual(first);
    if (availableParallelism() > 1) await see(/on \d+ threads/);
    await eventually(() => isInSight(page.locator(".drawing"))).toBe(true);
    await press("Cancel");
    await see("Cancelled.");
    await eventually(() => page.workers().length).toBe(1);

    await field("Games").fill("3.001");
    await field("Seed").fill("7");
    await press("Run");
    await eventually(() => row("Games played")).toEqual(["3,001"]);
    const whole = await referenceEngine.simulate(builtInBoard("chutes-and-ladders"), {
      games: 3001,
      seed: 7,
      players: 2,
    });
    expect(await row("Fewest and most rolls")).toEqual([`${whole.min} to ${whole.max}`]);
    await field("Games").fill("50");
    await see("per game of one player alone");
    await see("landings a game");
    await press("Race the engines");
    await see("The answers agree");
    await see(`mean ${whole.rounds.mean.toFixed(4)}`);
    await press("Run");
    await see("Play 50 games with seed 7");
    await miss("The answers agree");
    await field("Games").fill("1.5");
    expect(await alert()).toBe("Write a whole number.");
  });

  test("keeps the settings through an edit, shows the run before, and runs nothing while the text is wrong", async () => {
    await open({
      view: "race",
      mode: "simulate",
      text: "name: Mine\nsize: 20",
      games: 500,
      seed: 4,
      heat: 0,
    });
    await press("Run");
    await see("Latest run");
    const [range] = await row("Fewest and most rolls");
    await edit("name: Mine\nsize: 20\nfields: [");
    await see("The input has an error, so this still shows the last good one.");
    expect(await button("Run").isDisabled()).toBe(true);
    await edit("name: Mine\nsize:  20");
    await see("rounds in a game");
    await miss("last good one");
    await miss("as it was then");
    await write("name: Mine\nsize: 40");
    await see("Mine, as it was then");
    await press("Run");
    await eventually(() => row("Games played")).toEqual(["500", "500"]);
    expect(await row("Seed")).toEqual(["4", "4"]);
    expect((await row("Fewest and most rolls")).map((it) => it === range)).toEqual([false, true]);
    await see("rounds in a game");
    const picture = await download("SVG");
    expect([picture.name, String(picture.bytes)]).toEqual([
      "mine-lengths.svg",
      expect.stringContaining("<svg"),
    ]);
    await choose("Players", "1");
    await press("Run");
    await eventually(() => row("Mean length")).toEqual(
      [/turns$/, /rounds$/].map((it) => expect.stringMatching(it)),
    );

    await write("size: 9");
    await see("9 fields");
    await see("Exact odds.");
    await miss(/^was |Latest run/);
  });

  test("gives the rounds and seats, exactly where it can, and refreshes them beside the last as one edits", async () => {
    const chutes = builtInBoard("chutes-and-ladders");
    await open({ view: "race", board: "chutes-and-ladders", mode: "simulate" });
    expect(await figure("Mean rounds")).toBe("26.33");
    await see("Exact odds.");
    await write(JSON.stringify({ ...chutes.toJSON(), againOn: [6] }));
    await see("was 26.33");
    expect([await figure("Mean rounds"), await figure("Seat 1 wins")]).toEqual(["21.9", "50.9%"]);

    await write(JSON.stringify(chutes.withRules({ dice: "2d6" })));
    await see(
      "36.1% of players never finish, and 13% of games never end: no rolls lead to the goal from field 99.",
    );
    await press("Run");
    await eventually(() => row("Games played")).toEqual(["200,000"]);
    await see("landings a game");
    expect(await page.locator("[aria-label=Figures] .note").innerText()).toMatch(
      /^3\d.*% of players never finish.* field 99/,
    );

    await choose("Game", "Bicikljanje");
    await choose("Players", "4");
    await see(/Estimated from.* each seat to ±[\d.]*[1-9]/);
    expect(await figure("Mean rounds")).toMatch(/^1[56]\d.* ± /);
  });

  test("leaves the heat out where trapped players would move for ever", async () => {
    const fields = { 2: { chance: [{}, { arrow: 5 }] }, 4: { arrow: 3 } };
    await open({ view: "race", mode: "simulate", text: JSON.stringify({ size: 7, dice: "1d1", fields }) });
    await press("Run");
    await see("The heat is left out");
    await eventually(() => row("Games played")).toEqual(["200,000"]);
  });

  test("plays rolls again, missed turns, chance cards and players who meet", async () => {
    const fields = { 1: { chance: [{ label: "Fog", skip: 2 }] }, 2: { hold: true }, 3: { hold: true } };
    await open({ view: "race", text: JSON.stringify({ size: 12, againOn: [6], occupied: "bump", fields }) });
    await press("Play 1");
    await see("Round 1. Player 1 rolls 1: 0 → 1, draws “Fog”; will miss 2 turns.");
    await see("misses 2 turns");
    await press("Play 1");
    await see("sends player 1 to 0");
    await press("Restart");
    await press("Play 6");
    await see("rolls again");
    await press("Undo");
    await press("Play 2");
    await press("Play 3");
    await see("Every player is held");

    await choose("Game", "Forest walk");
    await press("Shortest");
    await press("Find the shortest game");
    await see("wins!");
  });

  test("lists the turns, with those that are missed, and stops where nobody can move", async () => {
    const fields = { 2: { skip: 1 }, 5: { hold: true } };
    await open({ view: "race", text: JSON.stringify({ size: 20, occupied: "swap", fields }) });
    for (const roll of [2, 1, 4, 1, 1]) await press(`Play ${roll}`);
    await eventually(() => page.locator(".turns li").allInnerTexts()).toEqual([
      "Round 4. Player 1 rolls 1: 3 → 4. Player 2 is held on 5, and misses a turn.",
      "Round 3. Player 1 rolls 1: 2 → 3. Player 2 is held on 5, and misses a turn.",
      "Round 2. Player 2 rolls 4: 1 → 5, can leave only in company.",
      "Round 1. Player 2 rolls 1: 0 → 1. Player 1 misses a turn.",
      "Round 1. Player 1 rolls 2: 0 → 2, will miss 1 turn.",
    ]);

    await press("Restart");
    for (const roll of [3, 3]) await press(`Play ${roll}`);
    await see("swaps places with player 1");

    await write("size: 4\ndice: 2d6");
    await see("4 fields");
    await press("Play 2");
    await see("Player 2 to roll");
    await press("Play 2");
    await see("No roll moves any player, so this game never ends.");
    expect(await button("Roll").isDisabled()).toBe(true);
  });

  test("stops rolling for players who have passed the only card that they need", async () => {
    const fields = { 1: { gain: "key", arrow: 3 }, 2: { arrow: 3 }, 4: { need: "key", else: { arrow: 3 } } };
    const text = JSON.stringify({ size: 7, dice: "1d2", fields: { ...fields, 5: { arrow: 3 } } });
    await open({ view: "race", text });
    await press("Play 2");
    await see("Player 2 to roll");
    await press("Play 2");
    await see("Nobody finishes in trial games from here");
    expect(await button("Auto").isDisabled()).toBe(true);
    await press("Undo");
    await see("Player 2 to roll");
  });

  test("tunes a board to a length, applies the edit with a click, and takes it back", async () => {
    const text = "# Mine\nfields:\n  3: {arrow: 9}  # up\nsize: 20\n";
    await open({ view: "race", mode: "change", text, rounds: 3 });
    const before = await figure("Mean rounds");
    await field("Fields to keep").fill("5-");
    expect(await alert()).toContain("“Fields to keep”");
    await field("Fields to keep").fill("1-5, 30");
    await press("Reach this length");
    await see("“Fields to keep” names field 30");
    await field("Fields to keep").fill("1-5");
    await press("Reach this length");
    await see("Only the limits that keep the design put it out of reach");
    await page.getByLabel("Also against the design").check();
    await press("Reach this length");
    await see("The goal is met");
    const [promised] = (await page.locator(".proposals b").first().innerText()).split(" ");
    await press("Apply");
    await see(`was ${before}`);
    expect(await figure("Mean rounds")).toBe(promised);
    expect(Math.abs(promised - 3)).toBeLessThan(0.16);
    expect(await button("Apply").first().isDisabled()).toBe(true);
    expect((await editorText()).replace(/^ {2}\d+: \{ .*\n/gm, "")).toBe(text);
    await press("Take it back");
    await eventually(editorText).toBe(text);

    // A list of jumps cannot hold every edit, so the edited board is another.
    await write("goal: 19\n3 -> 9");
    await see("Your boards (2)");
    await eventually(() => button("Rank single edits").isDisabled()).toBe(false);
    await page.getByLabel("arrows", { exact: true }).uncheck();
    await press("Rank single edits");
    await press("Apply");
    await see("The edited board is a new one");
    expect(await keptTitles()).toEqual([
      expect.stringContaining("size: 20"),
      "goal: 19 3 -> 9",
      expect.stringContaining("# Mine"),
    ]);
  });

  test("offers each choice as buttons, with their worth on request", async () => {
    const options = () => page.locator(".picks button").allInnerTexts();
    const pick = (name) => page.locator(".picks button", { hasText: name }).click();
    await open({ view: "race", players: 1 });
    await choose("Game", "The ferry");
    await see("Players pick at random.");
    await page.getByLabel("Show each option’s worth").check();
    await see("12.25 turns to go · best");
    await choose("Players", "2");
    await see("wins 51.8% · best");
    await page.getByLabel("Show each option’s worth").uncheck();

    await press("Play 5");
    await see("Player 1 rolls 5 and comes to 5 (Odd job) with no cards.");
    expect(await options()).toEqual([
      expect.stringMatching(/^Work\s+take 2 × coin, miss a turn$/),
      expect.stringMatching(/^Walk on/),
    ]);
    expect(await button("Play 1").isDisabled()).toBe(true);
    await pick("Work");
    await see("misses 1 turn");
    await pick("Roll d3");
    await see(/Player 2 rolls [123]/);
    await press("Undo");
    await miss(/Player 2 rolls/);
    await press("Undo");
    await see("Nobody has rolled yet.");
    await press("Play 5");
    await pick("Walk on");
    await eventually(options).toEqual(["Roll d3", "Roll d6"]);
    expect(await page.locator(".cards").allTextContents()).toEqual(["no cards", "no cards"]);

    await press("Simulate");
    await field("Games").fill("500");
    await field("Seed").fill("1");
    await press("Run");
    const { meetings } = await referenceEngine.simulate(builtInBoard("ferry"), {
      games: 500,
      seed: 1,
      players: 2,
    });
    await eventually(() => row("Meetings in a game")).toEqual([meetings.toFixed(2)]);
  });

  test("prints the board alone, on one page of the chosen paper", async () => {
    await open({ view: "race", board: "forest-walk", mode: "print" });
    await choose("Paper", "A3");
    // The real dialog would be in the way of the PDF.
    await page.evaluate(() => Object.assign(window, { print: () => document.body.classList.add("printed") }));
    await press("Print the board");
    await page.locator("body.printed").waitFor();
    const pdf = (await page.pdf({ preferCSSPageSize: true })).toString("latin1");
    const pages = [...pdf.matchAll(/MediaBox \[0 0 ([\d.]+) ([\d.]+)\]/g)];
    expect(pages.map((it) => it.slice(1).map((points) => Math.round((points * 25.4) / 72)))).toEqual([
      [297, 420],
    ]);
    const picture = drawRaceBoard(builtInBoard("forest-walk"), { print: "a3" });
    expect(await download("SVG")).toEqual({ name: "forest-walk-a3.svg", bytes: Buffer.from(picture) });
    await choose("Page", "Cards 1");
    await see("Print the cards");
    const [cards] = drawRaceCards(builtInBoard("forest-walk"), { print: "a3" });
    expect(await download("SVG")).toEqual({ name: "forest-walk-a3-cards-1.svg", bytes: Buffer.from(cards) });
  });

  test("reads YAML, CSV and gzip", async () => {
    await open({ view: "race" });
    await openFile(
      "board.yaml.gz",
      Buffer.concat(["size: 1", "1\nfields:\n  2: {arrow: 5}\n"].map((member) => gzipSync(member))),
    );
    await see("11 fields");
    await write("Field,Gain,Need,Arrow\n2,grass,,\n5,,grass,9");
    await field("Number of fields").fill("12");
    await see("12 fields, 1 skill");
  });

  test("explains a built-in board, and names its own controls in messages", async () => {
    await open({ view: "race" });
    await page.getByText("How to read it").click();
    await see('"scooter" is needed on field 12 but never given');
    await write("3 12\n15 4");
    await field("Goal").fill("20");
    await field("Start").fill("1");
    await see("Players race from field 1 to field 20.");
    await field("Number of fields").fill("30");
    await see("“Number of fields” 30 puts the goal on 29, but “Goal” 20 is given too");
  });

  test("keeps markup in a board as text", async () => {
    const text = JSON.stringify({ name: MARKUP, size: 9, fields: { 1: { gain: MARKUP } } });
    await open({ view: "race", text });
    await press("Play 1");
    await eventually(() => page.locator(".cards").first().innerText()).toBe(MARKUP);
    expect(await page.locator("img").count()).toBe(0);
  });
}
