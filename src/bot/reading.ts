// What the steered survivor can tell of an enemy. The Frame gives everything, so the hiding is done here.
import { HIT_LOCATIONS, HP_FACTOR, PERCEPTION_TIERS } from '../content/injuries.ts';
import type { UnitKind } from '../content/schema.ts';
import type { Zone } from '../content/vocabulary.ts';
import { cosine } from '../sim/core/math.ts';
import type { Frame, UnitDetail, UnitView } from '../sim/frame/frame.ts';
import { dot, type Spot, toward } from './geometry.ts';
import { type Situation, USUAL_ARMOR } from './situation.ts';

/** What it takes a monster's armor to be when it cannot read it. */
const THICK_HIDE = 18;

const tierOf = ({ perception }: UnitDetail) => PERCEPTION_TIERS.find(({ from }) => perception >= from)?.tier;

/** Whether a survivor reads armor as numbers, and the zone that a card opens. */
export const isKeen = (survivor: UnitDetail): boolean => ['excellent', 'good'].includes(tierOf(survivor) ?? '');

/** What a player knows of a unit by its looks and name. */
export const kindOf = ({ catalog }: Frame, { kind }: UnitView): UnitKind | undefined => catalog.units.byKind.get(kind);

/** A medic or an officer: one who keeps the others in the fight. */
export function isSupport(frame: Frame, unit: UnitView): boolean {
  const tactics = kindOf(frame, unit)?.tactics;
  return tactics !== undefined && (tactics.medic || tactics.officer);
}

export const facingOf = ({ facingX, facingY }: UnitView): Spot => ({ x: facingX, y: facingY });

export const isGuardedAgainst = (unit: UnitView, from: Spot): boolean =>
  unit.guardArc > 0 && dot(facingOf(unit), toward(unit, from)) >= cosine(unit.guardArc / 2);

/** The HP that a bullet on each zone would take, as far as the survivor can tell, when the enemy is not open. */
export function harmByZone(
  { frame, me }: Situation,
  unit: UnitView,
  damage: number,
  isGuarded = isGuardedAgainst(unit, me),
): (zone: Zone) => number {
  const read = isKeen(me) ? frame.detail(unit.id)?.armor : undefined;
  const guess = unit.monster ? THICK_HIDE : USUAL_ARMOR;
  const covered = kindOf(frame, unit)?.front?.zones;
  return (zone) =>
    isGuarded && (covered?.includes(zone) ?? true)
      ? 0
      : Math.max(0, damage - (read?.[zone] ?? guess)) * HP_FACTOR[zone];
}

/** The mean over the location die. A monster holds no weapon, so those hits go to its torso. */
export const meanHarm = (unit: UnitView, harm: (zone: Zone) => number): number =>
  HIT_LOCATIONS.reduce((sum, { upTo, location }, index) => {
    const chance = (upTo - (HIT_LOCATIONS[index - 1]?.upTo ?? 0)) / 100;
    return sum + chance * (location !== 'weapon' ? harm(location) : unit.monster ? harm('torso') : 0);
  }, 0);
