import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';

const TWO_TO_THE_32 = 0x1_0000_0000;

/** A seeded stream of random numbers. The simulation has its own, and effects never draw from it. */
export class Dice {
  private readonly generator;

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

  /** A die that the rules name, from 1 to `sides`. Tests load these. */
  roll(sides: number): number {
    return this.below(sides) + 1;
  }

  below(count: number): number {
    return Math.floor(this.fraction() * count);
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.below(items.length)];
  }

  state(): readonly number[] {
    return this.generator.getState();
  }
}
