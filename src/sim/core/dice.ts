import { xoroshiro128plus, xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import type { Saveable } from './saved.ts';

const TWO_TO_THE_32 = 0x1_0000_0000;

type SavedDice = { generator: readonly number[]; loaded: number[] };

/** A seeded stream of random numbers. The simulation has its own, and effects never draw from it. */
export class Dice implements Saveable<SavedDice> {
  /** The faces that the next rolls show. Only tests set any. */
  loaded: number[] = [];
  private generator;

  constructor(seed: number) {
    this.generator = xoroshiro128plus(seed);
    // Without a jump, the first draws of all small seeds are alike.
    this.generator.jump();
  }

  /** From 0 up to but not including 1. */
  fraction(): number {
    return (this.generator.next() >>> 0) / TWO_TO_THE_32;
  }

  between(low: number, high: number): number {
    return low + (high - low) * this.fraction();
  }

  chance(share: number): boolean {
    return this.fraction() < share;
  }

  /** A die that the rules name, from 1 to `sides`. */
  roll(sides: number): number {
    return Math.min(sides, this.loaded.shift() ?? this.below(sides) + 1);
  }

  below(count: number): number {
    return Math.floor(this.fraction() * count);
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.below(items.length)];
  }

  save(): SavedDice {
    return { generator: this.generator.getState(), loaded: this.loaded };
  }

  load({ generator, loaded }: SavedDice): void {
    this.generator = xoroshiro128plusFromState(generator);
    this.loaded = loaded;
  }
}
