// What a blow does to a front, an opening, armor or a part.
import { STOPS } from '../../content/tiles.ts';
import type { Point, Zone } from '../../content/vocabulary.ts';
import type { GameEvent } from '../../sim/events.ts';
import type { Frame, UnitView } from '../../sim/frame/frame.ts';
import { holdsShield, piecesOf, sizeOf } from '../figures/unit.ts';
import { between } from '../maths.ts';
import { art, artIn, type Sprite } from '../paint/sprites.ts';
import { COLORS } from '../palette.ts';
import type { Emitter } from './emitter.ts';
import type { Particle } from './particles.ts';

const ART = artIn('effects', ['burst', 'star', 'chip', 'spark', 'armor', 'helmet']);
const SHIELD = art('people/fallen-shield');
const FLIGHT_MS = 650;
/** In damage before armor. */
const HEAVY_BLOW = 10;

/** The place `tiles` from a unit's middle, on the side that a blow travelling in `direction` came from. */
const sideHit = ({ x, y }: UnitView, direction: number, tiles: number): Point => [
  x - Math.cos(direction) * tiles,
  y - Math.sin(direction) * tiles,
];

/** Sparks glance off to both sides, from the shield or the plates. */
export function emitParry(emitter: Emitter, unit: UnitView, direction: number): void {
  const [x, y] = sideHit(unit, direction, unit.radius * (holdsShield(unit.look) ? 1.7 : 2.1));
  const spark = { sprite: ART.spark, x, y, distance: 1.7, life: 380, size: 1.9, growth: 0.4, tint: COLORS.spark };
  for (const glance of [-1, 1]) emitter.spray(4, 0.4, { ...spark, direction: direction + Math.PI + glance });
  emitter.air({ sprite: ART.star, x, y, angle: direction, life: 240, size: 3, growth: 0.5, fade: 0.3 });
}

export function emitOpeningHit(emitter: Emitter, unit: UnitView, direction: number): void {
  const [x, y] = sideHit(unit, direction, unit.radius * 0.9);
  const burst = { sprite: ART.burst, x, y, angle: between(0, 1), life: 240, growth: 1.8 };
  emitter.air({ ...burst, size: 0.95, tint: COLORS.opening });
  emitter.air({ ...burst, size: 0.5 });
  emitter.spray(6, 1.2, {
    sprite: ART.star,
    x,
    y,
    direction: direction + Math.PI,
    distance: 1.8,
    life: 450,
    spin: 5,
    size: 0.9,
    tint: COLORS.opening,
  });
}

/** It spins through the air, short of any wall, and stays where it lands. */
function fling(emitter: Emitter, frame: Frame, unit: UnitView, sprite: Sprite, turn: number, size: number): void {
  const { x, y } = unit;
  const direction = Math.atan2(unit.facingY, unit.facingX) + turn;
  const [dx, dy] = [Math.cos(direction), Math.sin(direction)];
  const distance = Math.max(0, frame.tiles.reach(x, y, dx, dy, unit.radius * between(3.5, 4.5), STOPS.walking) - 0.6);
  emitter.fling({ sprite, x, y, direction, distance, spin: between(6, 10), life: FLIGHT_MS, size }, emitter.remains);
}

/** A heavy blow on armor chips bits off it, and the last one, to the head, knocks the helmet away. */
export function emitArmor(
  emitter: Emitter,
  frame: Frame,
  { x, y, down, look, radius, side }: UnitView,
  { absorbed, damage, location }: Extract<GameEvent, { type: 'hit' }>,
  blow: number,
): void {
  if (absorbed === 0 || (damage < HEAVY_BLOW && !down)) return;
  const losesHelmet = down && location === 'head' && side !== 'squad' && holdsShield(look);
  if (losesHelmet) emitDebris(emitter, frame, { sprite: ART.helmet, x, y, size: sizeOf(look, radius) }, blow, 2.2);
  const bits = emitter.share(Math.min(3, absorbed / 4) + (down ? 2 : 0));
  for (let bit = 0; bit < bits; bit++)
    emitDebris(emitter, frame, { sprite: ART.armor, x, y, size: between(0.6, 1) }, blow + between(-1.1, 1.1), 1.7);
}

/** One piece flies up to `farthest` tiles, short of any wall. */
export function emitDebris(
  emitter: Emitter,
  { tiles }: Frame,
  piece: Pick<Particle, 'sprite' | 'x' | 'y' | 'tint'> & { size: number },
  direction: number,
  farthest: number,
): void {
  const wanted = farthest * between(0.45, 1);
  const room = tiles.reach(piece.x, piece.y, Math.cos(direction), Math.sin(direction), wanted, STOPS.gas);
  emitter.fling({ ...piece, direction, distance: Math.max(0, room - 0.15), spin: between(5, 12), life: FLIGHT_MS });
}

export function emitFallenShield(emitter: Emitter, frame: Frame, unit: UnitView): void {
  fling(emitter, frame, unit, SHIELD, between(-1, -0.4), sizeOf(unit.look, unit.radius) * 0.65);
}

export function emitBrokenPart(emitter: Emitter, frame: Frame, unit: UnitView, zone: Zone): void {
  const { x, y, look, radius } = unit;
  const pieces = frame.catalog.pictures.has(unit.picture) ? undefined : piecesOf(look, zone);
  for (const [index, piece] of (pieces ?? [ART.chip, ART.chip]).entries())
    fling(emitter, frame, unit, piece, (index % 2 ? 1 : -1) * between(1, 2), pieces ? sizeOf(look, radius) * 0.9 : 3);
  emitter.air({ sprite: ART.burst, x, y, life: 300, size: radius * 2, growth: 2, alpha: 0.8 });
  emitter.spray(14, Math.PI, {
    sprite: ART.chip,
    x,
    y,
    direction: 0,
    distance: radius * 4,
    life: 700,
    size: 1.3,
    spin: 8,
  });
}
