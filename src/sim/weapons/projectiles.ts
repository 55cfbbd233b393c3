import type { GrenadeSpec, WeaponSpec } from '../../content/catalog.ts';
import { BLAST, CAPS, SHOOTING, WORK } from '../../content/rules.ts';
import { STOPS, TILE } from '../../content/tiles.ts';
import { type Point, TICKS_PER_SECOND } from '../../content/vocabulary.ts';
import { applyHit } from '../body/hits.ts';
import { queueEffects } from '../core/effectQueue.ts';
import { createEntity, emit, NOBODY, query, referenceTo, remove, resolve } from '../core/entities.ts';
import { areFactionsHostile, isBystander } from '../core/factions.ts';
import { cosine, rayToCircle, sine, tileOf } from '../core/math.ts';
import type { Component } from '../core/registry.ts';
import { forEachInBudget, spend } from '../core/work.ts';
import type { Surface } from '../events.ts';
import { place } from '../space/movement.ts';
import { Found, findNear } from '../space/neighbors.ts';
import { breakTile, damageProp, damageTile } from '../space/terrain.ts';
import { type RayHit, rayHit } from '../space/tileMap.ts';
import { isAggressive } from '../status/statuses.ts';
import type { World } from '../world.ts';

/** Whatever stops gas is something that a bullet meets: walls, doors, crates and glass. */
const OBSTACLES = STOPS.gas;
const SHALLOW = sine(SHOOTING.ricochetDegrees);
/** Keeps a bullet on a known side of a tile's face. */
const HAIR = 1e-6;

const alongPath = new Found();
const tileMet = rayHit();

function launch(world: World, kind: Component, from: Point, [directionX, directionY]: Point, shooter: number): number {
  const { Position, Projectile } = world;
  if (world.registry.count([Projectile, Position]) >= CAPS.projectiles) return NOBODY;
  spend(world, WORK.entity);
  const eid = createEntity(world, [Position, Projectile, kind]);
  place(world, eid, from[0], from[1]);
  Projectile.directionX[eid] = directionX;
  Projectile.directionY[eid] = directionY;
  Projectile.shooter[eid] = referenceTo(world, shooter);
  return eid;
}

/** A bullet starts at the shooter's center, so that it neither skips a wall at the muzzle nor a foe at point-blank range. */
export function launchBullet(world: World, unit: number, weapon: WeaponSpec, degreesOff: number): void {
  const { Projectile, Bullet, Position, Facing } = world;
  const cos = cosine(degreesOff);
  const sin = sine(degreesOff);
  const directionX = Facing.x[unit] * cos - Facing.y[unit] * sin;
  const directionY = Facing.x[unit] * sin + Facing.y[unit] * cos;
  const bullet = launch(world, Bullet, [Position.x[unit], Position.y[unit]], [directionX, directionY], unit);
  if (bullet === NOBODY) return;
  Projectile.speed[bullet] = weapon.bulletSpeed / TICKS_PER_SECOND;
  Projectile.damage[bullet] = weapon.damage;
  Projectile.range[bullet] = weapon.range;
  Projectile.maxRicochets[bullet] = weapon.ricochets;
  Bullet.weapon[bullet] = weapon.index;
  Bullet.firedFor[bullet] = isAggressive(world, unit) ? 0 : world.Faction.index[unit] + 1;
  Bullet.sparesBystanders[bullet] = Number(world.Survivor.has(unit) && !world.PlayerControlled.has(unit));
}

export function launchShard(
  world: World,
  x: number,
  y: number,
  degrees: number,
  grenade: GrenadeSpec,
  by: number,
): void {
  const { Projectile } = world;
  const shard = launch(world, world.Shard, [x, y], [cosine(degrees), sine(degrees)], by);
  if (shard === NOBODY) return;
  Projectile.speed[shard] = BLAST.shardSpeed / TICKS_PER_SECOND;
  Projectile.damage[shard] = grenade.shardDamage;
  Projectile.range[shard] = grenade.radius * BLAST.shardRange;
  world.Shard.grenade[shard] = grenade.index;
  Projectile.maxRicochets[shard] = BLAST.shardRicochets;
}

function advance({ Projectile, Position }: World, eid: number, distance: number): void {
  Position.x[eid] += Projectile.directionX[eid] * distance;
  Position.y[eid] += Projectile.directionY[eid] * distance;
  Projectile.straight[eid] += distance;
}

function showImpact(
  world: World,
  eid: number,
  surface: Surface,
  normalX: number,
  normalY: number,
  ricochet = false,
): void {
  emit(world, {
    type: 'impact',
    at: [world.Position.x[eid], world.Position.y[eid]],
    normal: [normalX, normalY],
    surface,
    ricochet,
  });
}

const passesThrough = (world: World, bullet: number, faction: number, unit: number) =>
  !areFactionsHostile(world, faction, world.Faction.index[unit]) &&
  (world.Bullet.sparesBystanders[bullet] === 1 || !isBystander(world, faction, unit));

/** Moves a projectile up to the first body within `distance` and returns it; else leaves it where it is. */
function advanceToBody(world: World, eid: number, distance: number): number {
  const { Projectile, Bullet, Position, Solid, Faction } = world;
  const x = Position.x[eid];
  const y = Position.y[eid];
  const directionX = Projectile.directionX[eid];
  const directionY = Projectile.directionY[eid];
  const spared = Bullet.has(eid) ? resolve(world, Projectile.shooter[eid]) : NOBODY;
  const firedFor = Bullet.has(eid) ? Bullet.firedFor[eid] : 0;
  findNear(world, x + (directionX * distance) / 2, y + (directionY * distance) / 2, distance / 2, alongPath);
  let first = NOBODY;
  let nearest = distance;
  for (let index = 0; index < alongPath.count; index++) {
    const body = alongPath.ids[index];
    if (body === spared || !Solid.has(body)) continue;
    const along = rayToCircle(directionX, directionY, Position.x[body] - x, Position.y[body] - y, Solid.radius[body]);
    if (along > nearest) continue;
    if (firedFor && Faction.has(body) && passesThrough(world, eid, firedFor - 1, body)) continue;
    first = body;
    nearest = along;
  }
  if (first !== NOBODY) advance(world, eid, nearest);
  return first;
}

/** Whether a bullet that has reached a unit has just come over low cover. */
function cameOverCover({ Projectile, Position, tiles }: World, eid: number): boolean {
  const depth = Math.min(SHOOTING.coverDepth, Projectile.straight[eid]);
  const x = Position.x[eid];
  const y = Position.y[eid];
  const back = tiles.reach(
    x,
    y,
    -Projectile.directionX[eid],
    -Projectile.directionY[eid],
    depth,
    STOPS.walking,
    tileMet,
  );
  return back < depth && tiles.kinds[tileMet.index] === TILE.cover;
}

/** Sets off a bullet's `onHit` where it has ended, on the unit that it hit if it hit one. */
function setOffOnHit(world: World, eid: number, unit = NOBODY): void {
  const { Bullet, Position } = world;
  const weapon = Bullet.has(eid) ? world.catalog.weapons.list[Bullet.weapon[eid]] : undefined;
  if (!weapon?.onHit.length) return;
  const by = resolve(world, world.Projectile.shooter[eid]);
  queueEffects(world, weapon, unit === NOBODY ? [] : [unit], Position.x[eid], Position.y[eid], by);
}

function strikeBody(world: World, eid: number, body: number): void {
  const { Projectile, Bullet, Shard } = world;
  const by = resolve(world, Projectile.shooter[eid]);
  const damage = Projectile.damage[eid];
  const towardX = Projectile.directionX[eid];
  const towardY = Projectile.directionY[eid];
  const source = Bullet.has(eid) ? 'bullet' : 'shard';
  const { weapons, grenades } = world.catalog;
  const { kind } = source === 'bullet' ? weapons.list[Bullet.weapon[eid]] : grenades.list[Shard.grenade[eid]];
  if (world.Fragile.has(body)) {
    showImpact(world, eid, 'metal', -towardX, -towardY);
    damageProp(world, body, damage, by);
  } else if (source === 'bullet' && cameOverCover(world, eid) && world.dice.chance(SHOOTING.coverChance)) {
    advance(world, eid, -SHOOTING.coverDepth / 2);
    showImpact(world, eid, 'cover', -towardX, -towardY);
  } else {
    applyHit(world, body, { by, source, weapon: kind, damage, towardX, towardY });
    return setOffOnHit(world, eid, body);
  }
  setOffOnHit(world, eid);
}

/** Deals with the tile that a projectile has just reached, and says whether it flies on. */
function meetTile(world: World, eid: number, { index: hitIndex, normalX, normalY }: RayHit): boolean {
  const { Projectile, Bullet, Position, tiles } = world;
  const kind = tiles.kinds[hitIndex];
  const weapon = Bullet.has(eid) ? world.catalog.weapons.list[Bullet.weapon[eid]] : null;
  spend(world, WORK.hit);
  if (kind === TILE.glass) {
    breakTile(world, hitIndex);
    return true;
  }
  if (kind !== TILE.wall) {
    showImpact(world, eid, 'wood', normalX, normalY);
    damageTile(world, hitIndex, Projectile.damage[eid]);
    if (!weapon?.piercing) return false;
    // A ray ignores the tile that it starts in, so stepping inside is all that piercing takes.
    const x = Position.x[eid] + Projectile.directionX[eid] * HAIR * 2;
    const y = Position.y[eid] + Projectile.directionY[eid] * HAIR * 2;
    const inside = tiles.indexOf(tileOf(x), tileOf(y)) === hitIndex;
    if (inside) advance(world, eid, HAIR * 2);
    return inside;
  }
  const headOn = -(Projectile.directionX[eid] * normalX + Projectile.directionY[eid] * normalY);
  const glances =
    headOn > 0 && (!weapon || headOn < SHALLOW) && Projectile.ricochets[eid] < Projectile.maxRicochets[eid];
  showImpact(world, eid, 'wall', normalX, normalY, glances);
  if (!glances) return false;
  Projectile.directionX[eid] += 2 * headOn * normalX;
  Projectile.directionY[eid] += 2 * headOn * normalY;
  Projectile.ricochets[eid]++;
  Projectile.straight[eid] = 0;
  return true;
}

/** Sweeps one tick's flight, so that nothing on the way is skipped. Says whether the projectile flies on. */
function fly(world: World, eid: number): boolean {
  const { Projectile, Position, tiles } = world;
  let left = Math.min(Projectile.speed[eid], Projectile.range[eid]);
  Projectile.range[eid] -= left;
  while (left > 0) {
    const open = tiles.reach(
      Position.x[eid],
      Position.y[eid],
      Projectile.directionX[eid],
      Projectile.directionY[eid],
      left + HAIR,
      OBSTACLES,
      tileMet,
    );
    const body = advanceToBody(world, eid, Math.min(open, left));
    if (body !== NOBODY) {
      strikeBody(world, eid, body);
      return false;
    }
    advance(world, eid, Math.max(0, open - HAIR));
    if (open >= left + HAIR) break;
    if (!meetTile(world, eid, tileMet)) {
      setOffOnHit(world, eid);
      return false;
    }
    left -= open;
  }
  return Projectile.range[eid] > 0;
}

function advanceProjectile(world: World, eid: number): void {
  place(world, eid, world.Position.x[eid], world.Position.y[eid]);
  if (!fly(world, eid)) remove(world, eid);
}

export function projectileSystem(world: World): void {
  forEachInBudget(world, query(world, [world.Projectile, world.Position]), advanceProjectile);
}
