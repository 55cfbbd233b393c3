import { TAU } from '../maths.ts';
import type { Pen, Repeatable } from '../paint/pen.ts';
import { art } from '../paint/sprites.ts';
import { COLORS } from '../palette.ts';
import { Figure, type Pose, restingPose } from './figure.ts';
import { muzzleOf } from './grips.ts';
import { VARIETIES } from './person.ts';
import { drawUnit } from './unit.ts';

const AURA = art('effects/aura');
const DIRECTIONS = 32;

/** Draws one unit after another in a few poses and directions, and allocates nothing for each. */
export class Crowd implements Repeatable {
  readonly pose: Pose = Object.assign(restingPose('player'), { progress: 0.6, stride: 1, plain: true });
  shade: Readonly<Pick<Figure, 'tint' | 'glow'>> = { tint: COLORS.white, glow: 0 };
  dye: number | null = null;
  aura: number | null = null;
  private turn = 0;
  private radius = 0;
  private size = 0;
  private readonly figure: Figure;

  constructor(private readonly pen: Pen) {
    this.figure = new Figure(pen);
  }

  draw(x: number, y: number, angle: number, radius: number, size: number): void {
    this.turn = Math.round((angle / TAU) * DIRECTIONS) & (DIRECTIONS - 1);
    this.radius = radius;
    this.size = size;
    this.pen.repeated(this, x, y);
  }

  key(): string {
    const { look, stance, weapon, weaponPicture, masked, shield, strike, activity, pace, uniform, variety } = this.pose;
    const posture = `${stance} ${strike} ${activity} ${pace} ${this.turn} ${this.radius}`;
    const gear = `${weapon} ${weaponPicture?.index} ${masked} ${shield}`;
    return `${look} ${Math.floor(variety * VARIETIES)} ${posture} ${gear} ${uniform} ${this.dye} ${this.aura} ${this.shade.glow}`;
  }

  reach(): number {
    const { look, weapon, weaponPicture } = this.pose;
    const limbs = this.radius / this.size + (look === 'crawler' ? 0.26 : Math.max(0.45, this.radius + 0.18));
    return this.size * (weapon && look !== 'crawler' ? Math.max(limbs, muzzleOf(weapon, weaponPicture)) : limbs);
  }

  paint(pen: Pen, x: number, y: number): void {
    const figure = pen === this.pen ? this.figure : new Figure(pen);
    if (this.aura !== null) pen.sprite(AURA, x, y, 0, this.radius * 2.4 + 0.6, 1, this.aura);
    figure.tint = this.shade.tint;
    figure.glow = this.shade.glow;
    figure.dye = this.dye;
    figure.place(x, y, (this.turn / DIRECTIONS) * TAU, this.size);
    drawUnit(figure, this.pose);
  }
}
