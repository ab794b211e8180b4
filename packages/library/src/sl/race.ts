import { builtInBoard, type Cards, playTurn, type RaceBoard, RaceGame, RacePlayer } from "@korak/core-ts";

let board: RaceBoard | undefined;

function bicikljanje(): RaceBoard {
  board ??= builtInBoard("bicikljanje");
  return board;
}

/** An empty hand. */
export function zacetne_vescine(): Cards {
  return {};
}

/** The field and the cards after a roll on Bicikljanje. The hand passed in is unchanged. */
export function korak(field: number, roll: number, cards: Cards): [field: number, cards: Cards] {
  const turn = playTurn(bicikljanje(), field, roll, cards);
  return [turn.to, turn.cards];
}

/** One player of Bicikljanje. */
export class Igralec {
  readonly #player = new RacePlayer(bicikljanje());

  korak(roll: number): void {
    this.#player.play(roll);
  }

  polje(): number {
    return this.#player.field;
  }
}

/** A game of Bicikljanje, in which the players take turns. */
export class Igra {
  readonly #game: RaceGame;

  constructor(players: number) {
    this.#game = new RaceGame(bicikljanje(), players);
  }

  korak(roll: number): void {
    this.#game.play(roll);
  }

  polja(): number[] {
    return this.#game.players.map((player) => player.field);
  }
}
