type Procedure = (...args: number[]) => void;
/** Booleans come back as 0 or 1. */
type Query = (...args: number[]) => number;
type Value = { readonly value: number };

/** The exports of assembly/index.ts, where the parameters are described. */
export interface Kernel {
  configureGrid(...args: [number, number, number, number, number, unitX: bigint, unitY: bigint]): void;
  configureCensus: Procedure;
  solveTile: Query;
  liftPortals: Query;
  configureCore: Procedure;
  countCoreLinks: Procedure;
  queueCoreLeaves: Procedure;
  peelCore: Query;
  walkLeftovers: Query;
  resolveCore: Query;
  resolveLevel: Procedure;
  finishCells: Procedure;

  countCells: Query;
  parseCells: Query;
  seenDirections: Value;
  rowCount: Value;
  rowDivisor: Value;

  configureRows: Procedure;
  configureDice: Procedure;
  configureGames: Procedure;
  configureCards: Procedure;
  configureLeaps: Procedure;
  playCardRounds: Query;
  playLeapRounds: Query;
  stopStuckGames: Procedure;
  takeLongGames: Query;
  takeEndedGames: Query;

  configureSearch: Procedure;
  moveTable: Procedure;
  rehashStates: Procedure;
  startPass: Procedure;
  expandStates: Query;
  stateCount: Value;
  searchDepth: Value;
  wasPruned: Value;
  goalParent: Value;
  goalRoll: Value;
}

export function instantiate(module: WebAssembly.Module, memory: WebAssembly.Memory): Kernel {
  return new WebAssembly.Instance(module, { env: { memory } }).exports as unknown as Kernel;
}
