import type { Dice } from '../sim/core/dice.ts';

/** A whole number, with both ends included. */
export const whole = (dice: Dice, least: number, most: number): number => least + dice.below(most - least + 1);

/** One of the eight compass points, in degrees. */
export const anyFacing = (dice: Dice): number => 45 * dice.below(8);

export function shuffled<Item>(dice: Dice, items: readonly Item[]): Item[] {
  const left = [...items];
  return items.map(() => left.splice(dice.below(left.length), 1)[0]);
}
