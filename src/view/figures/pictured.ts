import { easeOut } from '../maths.ts';
import type { Sprite } from '../paint/sprites.ts';
import { COLORS, mix, multiply } from '../palette.ts';
import { type Figure, type Pose, slumpOf } from './figure.ts';

/** How wide a unit's own picture usually is, for each tile of its radius. */
export const PICTURE_WIDTH = 3.2;

/** A level's own picture has no limbs, so the whole of it sways, lunges and keels over. `fall` goes from 0 to 1. */
export function drawPictured(figure: Figure, pose: Pose, picture: Sprite, fall: number): void {
  const windUp = pose.activity === 'winding-up' || pose.activity === 'swinging' ? easeOut(pose.progress) : 0;
  const forward = pose.strike * 0.25 - windUp * 0.12 - pose.kick * 0.06 - fall * 0.15;
  const sway = Math.sin(pose.stride) * pose.pace * (pose.limping ? 0.16 : 0.07);
  const size = pose.activity === 'cowering' ? 0.82 : 1 - slumpOf(pose) * 0.1;
  // It has no bleached copy, so a dye is part tint and part glow.
  const { dye, glow } = figure;
  if (dye !== null && glow === 0) figure.glow = mix(0, dye, 0.4);
  figure.part(
    picture,
    forward,
    0,
    sway + fall * 1.1 + slumpOf(pose) * 0.2,
    size,
    size * (1 - fall * 0.22),
    dye === null ? COLORS.white : multiply(dye, dye),
  );
}
