import type { UnitKind, WeaponKind } from '../../content/schema.ts';
import type { Wound, Zone } from '../../content/vocabulary.ts';
import type { Activity, Mood } from '../../sim/frame/frame.ts';
import { createStamp, type Stamper } from '../paint/pen.ts';
import { bleached, type Sprite } from '../paint/sprites.ts';
import { COLORS, multiply } from '../palette.ts';

/** All that decides how a unit's limbs are laid out. */
export interface Pose {
  look: UnitKind['look'];
  stance: 'standing' | 'prone' | 'dead';
  weapon: WeaponKind['look'] | null;
  /** The level's own picture of that weapon. */
  weaponPicture: Sprite | null;
  /** The color of its faction's clothes; null for those of its look. */
  uniform: number | null;
  /** From 0 to 1: which of its look's heads and shirts it has. */
  variety: number;
  /** The grenade in its hand. */
  holding: Sprite | null;
  masked: boolean;
  /** Falls from 1 to 0 as it pulls a mask on. */
  masking: number;
  shield: 'raised' | 'lowered' | null;
  limping: boolean;
  /** Those that show. */
  wounds: readonly Wound[];
  bandaged: boolean;
  broken: readonly Zone[];
  mood: Mood;
  /** Falls from 1 to 0 after it has heard a noise. */
  startled: number;
  /** The phase of its walk, in radians. */
  stride: number;
  /** From 0 at rest to 1 at a walk. */
  pace: number;
  /** Where it is going, in radians from where it faces. */
  heading: number;
  /** Falls from 1 to 0 after a shot. */
  kick: number;
  /** Falls from 1 to 0 after a blow. */
  strike: number;
  activity: Activity;
  progress: number;
  /** In ms, for breathing. */
  time: number;
  /** Leaves out the smallest parts, for crowds. */
  plain: boolean;
}

export const NONE: readonly never[] = [];

export const restingPose = (look: Pose['look']): Pose => ({
  look,
  stance: 'standing',
  weapon: null,
  weaponPicture: null,
  uniform: null,
  variety: 0,
  holding: null,
  masked: false,
  masking: 0,
  shield: null,
  limping: false,
  wounds: NONE,
  bandaged: false,
  broken: NONE,
  mood: 'calm',
  startled: 0,
  stride: 0,
  pace: 0,
  heading: 0,
  kick: 0,
  strike: 0,
  activity: 'none',
  progress: 0,
  time: 0,
  plain: false,
});

/** From 0 to 1: how far a monster has sagged while it stands open. It pulls itself up just before the end. */
export const slumpOf = ({ activity, progress }: Pose) =>
  activity === 'recovering' ? Math.min(1, progress * 9, (1 - progress) * 9) : 0;

/** Places parts in a unit's own space, where x is forward and y is to its right. */
export class Figure {
  alpha = 1;
  tint: number = COLORS.white;
  glow = 0;
  /** The color of a status, which replaces those of all but its gear. */
  dye: number | null = null;
  /** Tiles by which each part is grown all round. A figure drawn so, in one color, is an outline for itself. */
  margin = 0;
  private x = 0;
  private y = 0;
  private cos = 1;
  private sin = 0;
  private readonly stamp = createStamp();

  constructor(private readonly pen: Stamper) {}

  place(x: number, y: number, angle: number, size: number): void {
    this.x = x;
    this.y = y;
    this.cos = Math.cos(angle) * size;
    this.sin = Math.sin(angle) * size;
  }

  /** A negative `wide` mirrors the part. */
  part(sprite: Sprite, x: number, y: number, angle = 0, long = 1, wide = long, color: number = COLORS.white): void {
    this.pointed(sprite, x, y, angle === 0 ? 1 : Math.cos(angle), angle === 0 ? 0 : Math.sin(angle), long, wide, color);
  }

  /** The same, for a part whose direction is known as a unit vector. */
  pointed(
    sprite: Sprite,
    x: number,
    y: number,
    turnCos: number,
    turnSin: number,
    long: number,
    wide: number,
    color: number,
  ): void {
    const { stamp, cos, sin, dye } = this;
    const forwardX = cos * turnCos - sin * turnSin;
    const forwardY = sin * turnCos + cos * turnSin;
    stamp.x = this.x + cos * x - sin * y;
    stamp.y = this.y + sin * x + cos * y;
    stamp.a = forwardX * long;
    stamp.b = forwardY * long;
    stamp.c = -forwardY * wide;
    stamp.d = forwardX * wide;
    if (this.margin > 0) this.grow(sprite, long, wide);
    stamp.alpha = this.alpha;
    const shown = dye === null ? sprite : bleached(sprite);
    stamp.tint = multiply(dye !== null && shown !== sprite ? dye : color, this.tint);
    stamp.glow = this.glow;
    this.pen.stamp(shown, stamp);
  }

  private grow({ left, top, width, height }: Sprite, long: number, wide: number): void {
    const { stamp } = this;
    const across = (this.margin * 2) / Math.sqrt(this.cos * this.cos + this.sin * this.sin);
    const [longer, wider] = [across / Math.abs(width * long), across / Math.abs(height * wide)];
    const [shiftX, shiftY] = [(left + width / 2) * longer, (top + height / 2) * wider];
    stamp.x -= stamp.a * shiftX + stamp.c * shiftY;
    stamp.y -= stamp.b * shiftX + stamp.d * shiftY;
    stamp.a *= 1 + longer;
    stamp.b *= 1 + longer;
    stamp.c *= 1 + wider;
    stamp.d *= 1 + wider;
  }

  /** A piece of clothing, in `color` if there is one. */
  garment(sprite: Sprite, color: number | null, x: number, y: number, angle = 0, size = 1): void {
    if (color === null || this.dye !== null) this.part(sprite, x, y, angle, size);
    else this.part(bleached(sprite), x, y, angle, size, size, color);
  }

  /** A part drawn for the right side, mirrored when `side` is -1. */
  limb(sprite: Sprite, side: number, x: number, y: number, angle: number, long = 1): void {
    this.part(sprite, x, y * side, angle * side, long, side);
  }
}
