import type { WeaponSpec } from '../../content/catalog.ts';
import { SHOOTING } from '../../content/rules.ts';
import { STOPS } from '../../content/tiles.ts';
import { TICKS_PER_SECOND, toTicks } from '../../content/vocabulary.ts';
import { applyHit } from '../body/hits.ts';
import { queueEffectsOn } from '../core/effectQueue.ts';
import { emit, idOf } from '../core/entities.ts';
import { cosine, isInWedge } from '../core/math.ts';
import { distanceBetween, Found, findNear, hasClearLine } from '../space/neighbors.ts';
import { makeNoise } from '../space/noise.ts';
import { damageProp } from '../space/terrain.ts';
import { canHarm } from '../status/aggression.ts';
import type { World } from '../world.ts';

const HALF_ARC_COSINE = cosine(SHOOTING.meleeArc / 2);

/** The most that the two centers can be apart for a blow to land. */
export const meleeReach = ({ Solid }: World, unit: number, victim: number, weapon: WeaponSpec): number =>
  Solid.radius[unit] + weapon.range + Solid.radius[victim];

export function startBlow(world: World, unit: number, weapon: WeaponSpec): void {
  const { Weapons, tick } = world;
  if (Weapons.readyAt[unit] >= tick + 1) return;
  Weapons.swinging[unit] = weapon.index + 1;
  Weapons.swingLandsAt[unit] = tick + toTicks(weapon.windupSeconds);
  Weapons.readyAt[unit] = tick + TICKS_PER_SECOND / weapon.shotsPerSecond;
  Weapons.reloadEndsAt[unit] = Weapons.pullGoodUntil[unit] = 0;
  emit(world, { type: 'swing', unit: idOf(world, unit), weapon: weapon.kind });
}

const inReach = new Found();

/** Strikes all that is in reach and in front. */
export function landBlow(world: World, unit: number): void {
  const { Weapons, Position, Facing, Solid } = world;
  const weapon = world.catalog.weapons.list[Weapons.swinging[unit] - 1];
  const x = Position.x[unit];
  const y = Position.y[unit];
  Weapons.swinging[unit] = 0;
  makeNoise(world, x, y, weapon.noise);
  findNear(world, x, y, Solid.radius[unit] + weapon.range, inReach);
  for (let index = 0; index < inReach.count; index++) {
    const body = inReach.ids[index];
    if (body === unit || !Solid.has(body)) continue;
    if (distanceBetween(world, unit, body) > meleeReach(world, unit, body, weapon)) continue;
    if (!isInWedge(Position.x[body] - x, Position.y[body] - y, Facing.x[unit], Facing.y[unit], HALF_ARC_COSINE))
      continue;
    if (!hasClearLine(world, unit, body, STOPS.gas)) continue;
    if (world.Fragile.has(body)) damageProp(world, body, weapon.damage, unit);
    else if (canHarm(world, unit, body)) {
      applyHit(world, body, {
        by: unit,
        source: 'melee',
        weapon: weapon.kind,
        damage: weapon.damage,
        towardX: Facing.x[unit],
        towardY: Facing.y[unit],
      });
      if (weapon.onHit.length > 0) queueEffectsOn(world, weapon, body, unit);
    }
  }
}
