import { WEAPON_LOOKS, type WeaponKind } from '../../content/looks.ts';
import type { Point } from '../../content/vocabulary.ts';
import { artIn } from '../paint/sprites.ts';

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
  pistol: gun(0.44, 0.03, 0.07),
  revolver: gun(0.44, 0.01, 0.14, false),
  'silenced-pistol': gun(0.42, 0.03, 0.05),
  smg: gun(0.32, 0.22, 0.05),
  rifle: gun(0.28, 0.32, 0.08),
  shotgun: gun(0.28, 0.32, 0.16),
  'sniper-rifle': gun(0.26, 0.36, 0.18),
  'machine-gun': gun(0.3, 0.32, 0.08),
  knife: blade(-0.3),
  blade: blade(-0.45),
  sword: blade(-0.7, -0.1),
  jaws: blade(0),
};

export const HELD_WEAPONS = artIn('weapons', WEAPON_LOOKS);

/** How far a gun's muzzle is ahead of its holder's center. */
export const muzzleOf = (look: WeaponKind['look']) =>
  GRIPS[look].hand[0] + HELD_WEAPONS[look].left + HELD_WEAPONS[look].width;
