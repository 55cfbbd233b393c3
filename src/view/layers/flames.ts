import { hash, TAU } from '../maths.ts';
import { art } from '../paint/sprites.ts';
import { mix, multiply } from '../palette.ts';
import type { RenderContext } from '../renderContext.ts';

const FLAME = art('effects/flame');
const WHITE_HOT = 0xfffbb0;

/** One tongue of fire that stands on a place, about `size` tiles tall. Each `seed` dances in its own way. */
export function drawFlame(
  { pen, flickerTime }: RenderContext,
  x: number,
  y: number,
  size: number,
  color: number,
  seed: number,
  alpha = 1,
): void {
  const phase = hash(seed, 0, 5) * TAU + flickerTime / 130;
  const lean = Math.sin(phase * 0.6) * 0.14;
  const tall = size * (1 + Math.sin(phase) * 0.14 + Math.sin(phase * 2.3) * 0.06);
  const wide = size * (1 - Math.sin(phase) * 0.08) * (hash(seed, 1, 5) < 0.5 ? -1 : 1);
  pen.stretched(FLAME, x, y, lean, wide, tall, alpha, multiply(color, color));
  pen.stretched(FLAME, x, y + size * 0.03, lean * 1.8, wide * -0.6, tall * 0.62, alpha, mix(color, WHITE_HOT, 0.6));
}
