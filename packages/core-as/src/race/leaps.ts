import { type Dice, landingField, NO_ARROW, type RaceBoard, STAYS_PUT, targetsFirst } from "@korak/core-ts";

/** Entries are 16-bit indices into the table itself, which is drawn in assembly/race/leaps.ts. */
const MOST_ENTRIES = 2 ** 16;

export interface LeapShape {
  rollsPerLeap: number;
  /** The number of ways that the rolls of one leap can fall. */
  range: number;
  entries: number;
}

/** The longest leap that divides a random word and has a small enough table, or null. */
export function leapShape({ dice, last }: RaceBoard): LeapShape | null {
  if (dice.drawsPerWord < dice.count) return null;
  for (let rollsPerLeap = dice.rollsPerWord; rollsPerLeap >= 1; rollsPerLeap--) {
    const range = Math.round(dice.tickets ** (dice.count * rollsPerLeap));
    const entries = (last + dice.rollsPerWord) * range;
    if (dice.rollsPerWord % rollsPerLeap === 0 && entries <= MOST_ENTRIES)
      return { rollsPerLeap, range, entries };
  }
  return null;
}

export function writeLeaps(table: Uint16Array, board: RaceBoard, { rollsPerLeap, range }: LeapShape): void {
  const rolls = rollsByDraws(board.dice);
  const rows = table.length / range;
  const afterRoll = singleRolls(board, rolls, rows);
  // Each pass appends one roll to every leap, as its lowest digit.
  let leaps = afterRoll;
  for (let length = 1; length < rollsPerLeap; length++)
    leaps = withOneMoreRoll(leaps, afterRoll, rolls.length);
  for (let entry = 0; entry < table.length; entry++) table[entry] = leaps[entry] * range;
}

function withOneMoreRoll(leaps: Uint16Array, afterRoll: Uint16Array, ways: number): Uint16Array {
  const longer = new Uint16Array(leaps.length * ways);
  for (let leap = 0; leap < leaps.length; leap++) {
    for (let way = 0; way < ways; way++) longer[leap * ways + way] = afterRoll[leaps[leap] * ways + way];
  }
  return longer;
}

/** The roll for each way that its draws can fall, read as digits in base `tickets`. */
function rollsByDraws(dice: Dice): number[] {
  const faces = Array.from({ length: dice.tickets }, (_, ticket) => dice.faceOf(ticket));
  let rolls = [0];
  for (let die = 0; die < dice.count; die++) rolls = rolls.flatMap((sum) => faces.map((face) => sum + face));
  return rolls;
}

/** The row after each row and roll. */
function singleRolls(board: RaceBoard, rolls: number[], rows: number): Uint16Array {
  const chainEnd = new Uint16Array(board.size);
  for (const field of targetsFirst(board)) {
    const { arrow } = board.fields[field];
    chainEnd[field] = arrow === NO_ARROW ? field : board.chainArrows ? chainEnd[arrow] : arrow;
  }
  return new Uint16Array(rows * rolls.length).map((_, entry) => {
    const row = Math.floor(entry / rolls.length);
    if (row >= board.last) return Math.min(row + 1, rows - 1);
    const landing = landingField(board, row, rolls[entry % rolls.length]);
    return landing === STAYS_PUT ? row : chainEnd[landing];
  });
}
