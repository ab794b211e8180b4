import { CHANCE_STREAMS } from "../constants.ts";
import { multiplyHigh, RandomStream, seedOrRandom } from "../random.ts";
import type { DiceDefinition } from "./definition.ts";
import { Dice } from "./dice.ts";
import type { Deck } from "./effects.ts";
import { checkShape } from "./schema.ts";

/**
 * The rolls and the chance cards of one game. A fair word is read as a fraction whose first digits in base
 * `tickets` are the dice (Brackett-Rozinsky and Lemire's batched method), so there is no bias at all. Cards
 * have a stream of their own, so that a board's decks do not change its rolls.
 */
export class DiceRoller {
  private readonly dice: Dice;
  private readonly seed: number;
  private readonly random: RandomStream;
  private readonly chance: RandomStream;
  private fraction = 0;
  private drawsLeft = 0;
  private game = 0;
  private hasDrawn = false;

  constructor(dice: Dice, seed: number) {
    this.dice = dice;
    this.seed = seed;
    this.random = new RandomStream(seed);
    this.chance = new RandomStream(seed);
  }

  startGame(game: number): void {
    this.random.restart(this.seed, game);
    this.drawsLeft = 0;
    this.game = game;
    this.hasDrawn = false;
  }

  roll(): number {
    const dice = this.dice;
    let roll = 0;
    for (let die = 0; die < dice.count; die++) {
      if (this.drawsLeft === 0) {
        this.fraction = this.random.nextFairWord(dice.wordRange) | 0;
        this.drawsLeft = dice.drawsPerWord;
      }
      roll += dice.faceOf(multiplyHigh(this.fraction >>> 0, dice.tickets) >>> 0);
      this.fraction = Math.imul(this.fraction, dice.tickets);
      this.drawsLeft--;
    }
    return roll;
  }

  /** The place of a card in its deck, from 0. */
  draw({ lottery }: Pick<Deck, "lottery">): number {
    if (!this.hasDrawn) this.chance.restart(this.seed, CHANCE_STREAMS + this.game);
    this.hasDrawn = true;
    return lottery.outcomeOf(this.chance.below(lottery.tickets));
  }
}

/** The `rolls` that some dice can give, and a fair `roll` of them. */
export function rollerOf(definition: DiceDefinition, seed?: number) {
  checkShape("board", { size: 2, dice: definition }, "the roller", []);
  const dice = new Dice(definition ?? "");
  const roller = new DiceRoller(dice, seedOrRandom(seed));
  return { rolls: dice.rolls, roll: () => roller.roll() };
}
