import { hash, TAU } from '../maths.ts';
import { art } from '../paint/sprites.ts';
import { COLORS, mix, multiply } from '../palette.ts';
import type { RenderContext } from '../renderContext.ts';

const FLAME = art('effects/flame');

const deepen = (color: number) => multiply(color, color);
const brighten = (color: number) => mix(COLORS.white ^ deepen(COLORS.white ^ color), COLORS.white, 0.35);
const LAYERS = [
  { shade: deepen, wide: 1.25, tall: 1, sway: 1 },
  { shade: (color: number) => color, wide: -0.9, tall: 0.74, sway: 1.6 },
  { shade: brighten, wide: 0.5, tall: 0.42, sway: 0.6 },
] as const;

/** One tongue of fire that stands on a place, about `size` tiles tall. Each `seed` dances in its own way. */
export interface Flame {
  readonly x: number;
  readonly y: number;
  readonly size: number;
  readonly color: number;
  readonly seed: number;
  /** In radians, to the right. */
  readonly lean?: number;
}

/** Each shade goes over all of the last, so that flames which touch merge into one blaze. */
export function drawFlames({ pen, flickerTime }: RenderContext, flames: readonly Flame[], alpha = 1): void {
  for (const { shade, wide, tall, sway } of LAYERS) {
    for (const { x, y, size, color, seed, lean = 0 } of flames) {
      const phase = hash(seed, 0, 5) * TAU + flickerTime / 130 + sway;
      const height = size * tall * (1 + Math.sin(phase) * 0.16 + Math.sin(phase * 2.3) * 0.07);
      const width = size * wide * (1 - Math.sin(phase) * 0.08) * (hash(seed, 1, 5) < 0.5 ? -1 : 1);
      pen.stretched(FLAME, x, y, lean + Math.sin(phase * 0.6) * 0.14 * sway, width, height, alpha, shade(color));
    }
  }
}
