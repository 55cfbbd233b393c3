import { WEAPON_LOOKS } from '../../content/looks.ts';
import type { WeaponKind } from '../../content/schema.ts';
import type { Point } from '../../content/vocabulary.ts';
import { art, type Sprite } from '../paint/sprites.ts';

export interface Grip {
  /** The right hand and the weapon's pivot: tiles forward and to the right of the holder's center. */
  readonly hand: Point;
  /** How far along the weapon the left hand holds it; null leaves that hand free. */
  readonly support: number | null;
  /** The weapon's angle at rest, in radians. Only blades have one. */
  readonly tilt: number;
  /** How far a shot pushes it back. */
  readonly kick: number;
  readonly casings: boolean;
}

const gun = (forward: number, support: number, kick: number, casings = true): Grip => ({
  hand: [forward, 0.04],
  support,
  tilt: 0,
  kick,
  casings,
});
const blade = (tilt: number, support: number | null = null): Grip => ({
  hand: [0.3, 0.26],
  support,
  tilt,
  kick: 0,
  casings: false,
});

export const GRIPS: Readonly<Record<WeaponKind['look'], Grip>> = {
  pistol: gun(0.44, 0.03, 0.1),
  revolver: gun(0.44, 0.01, 0.14, false),
  'silenced-pistol': gun(0.42, 0.03, 0.07),
  smg: gun(0.32, 0.22, 0.07),
  rifle: gun(0.28, 0.32, 0.13),
  shotgun: gun(0.28, 0.32, 0.16),
  'sniper-rifle': gun(0.26, 0.36, 0.18),
  'machine-gun': gun(0.3, 0.32, 0.12),
  'dart-gun': gun(0.32, 0.22, 0.04, false),
  knife: blade(-0.3),
  blade: blade(-0.45),
  sword: blade(-0.7, -0.1),
  jaws: blade(0),
  none: blade(0),
};

/** Bare hands have no picture. */
export const HELD_WEAPONS: Readonly<Partial<Record<WeaponKind['look'], Sprite>>> = Object.fromEntries(
  WEAPON_LOOKS.filter((look) => look !== 'none').map((look) => [look, art(`weapons/${look}`)]),
);

/** The share of a level's own picture of a weapon that is ahead of the trigger hand. */
export const AHEAD_OF_HAND = 0.8;

/** How far a gun's muzzle is ahead of its holder's center. */
export function muzzleOf(look: WeaponKind['look'], picture?: Sprite | null): number {
  const held = HELD_WEAPONS[look];
  return GRIPS[look].hand[0] + (picture ? picture.width * AHEAD_OF_HAND : held ? held.left + held.width : 0);
}
