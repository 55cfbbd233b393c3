import type { Point } from '../../content/vocabulary.ts';
import { fading } from '../maths.ts';

const DURATION = 420;

/** Takes the strongest source, never the sum. */
export class Shake {
  private strength = 0;
  private born = 0;

  add(time: number, tiles: number): void {
    if (tiles <= this.amplitude(time)) return;
    this.strength = tiles;
    this.born = time;
  }

  amplitude(time: number): number {
    return this.strength * fading(time - this.born, DURATION) ** 2;
  }

  offset(time: number, share: number): Point {
    const amplitude = this.amplitude(time) * share;
    return [Math.sin(time / 13) * amplitude, Math.cos(time / 17) * amplitude];
  }
}
