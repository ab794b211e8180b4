// The rules as written, with no care for speed and no code shared with the engines.

const STEPS = { N: [0, -1], S: [0, 1], E: [1, 0], W: [-1, 0] };

export function naiveMove(rows, [x, y]) {
  const [dx, dy] = STEPS[rows[y][x][0]];
  const distance = Number(rows[y][x].slice(1));
  return [x + dx * distance, y + dy * distance];
}

const isOn = (rows, [x, y]) => rows[y]?.[x] !== undefined;

export function naivePath(rows, start) {
  const path = [];
  const seen = new Map();
  let at = start;
  for (; isOn(rows, at) && !seen.has(`${at}`); at = naiveMove(rows, at)) seen.set(`${at}`, path.push(at) - 1);
  if (!isOn(rows, at)) return { path, steps: path.length, cycle: -1, cycleLength: null, exit: at };
  const steps = seen.get(`${at}`);
  const cycle = Math.min(...path.slice(steps).map(([x, y]) => y * rows[0].length + x));
  return { path, steps, cycle, cycleLength: path.length - steps, exit: null };
}

export function naiveSurvivors(rows, starts) {
  const cells = new Map(starts.entries());
  const positions = new Set();
  while (cells.size > 1 && !positions.has(JSON.stringify([...cells]))) {
    positions.add(JSON.stringify([...cells]));
    for (const player of starts.keys()) {
      if (!cells.has(player) || cells.size === 1) continue;
      const to = naiveMove(rows, cells.get(player));
      for (const [other, cell] of cells) if (other !== player && `${cell}` === `${to}`) cells.delete(other);
      if (isOn(rows, to)) cells.set(player, to);
      else cells.delete(player);
    }
  }
  return [...cells.keys()];
}

/** Cards are a sorted list of names. */
export function naiveTurn(board, from, roll, cards, onLanding) {
  const { size, start = 0, overshoot = "stay", chainArrows = true } = board;
  const last = size - 1;
  if (from === last || (from + roll > last && overshoot === "stay")) return [from, cards];
  let at =
    from + roll <= last ? from + roll : overshoot === "win" ? last : Math.max(start, 2 * last - from - roll);
  let hand = cards;
  for (let arrows = 0; ; arrows++) {
    const { gain = [], need = [], arrow } = board.fields[at] ?? {};
    hand = [...hand, ...gain].sort();
    const after = [...hand];
    const passed = need.every((skill) => after.includes(skill) && after.splice(after.indexOf(skill), 1));
    onLanding?.(at, passed);
    if (!passed) return [start, hand];
    hand = after;
    if (arrow === undefined || (arrows > 0 && !chainArrows)) return [at, hand];
    at = arrow;
  }
}

/** Breadth-first with no pruning at all. `depth` is the length that it had reached when it gave up. */
export function naiveShortest(board, faces, maxStates) {
  const queue = [{ field: board.start ?? 0, cards: [], rolls: [] }];
  const seen = new Set([`${queue[0].field}:`]);
  for (const state of queue) {
    if (seen.size > maxStates) return { status: "limit", depth: state.rolls.length + 1 };
    for (const roll of faces) {
      const [field, cards] = naiveTurn(board, state.field, roll, state.cards);
      const rolls = [...state.rolls, roll];
      if (field === board.size - 1) return { status: "found", rolls };
      if (seen.size < seen.add(`${field}:${cards}`).size) queue.push({ field, cards, rolls });
    }
  }
  return { status: "unreachable" };
}
