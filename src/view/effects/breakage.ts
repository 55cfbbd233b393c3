// What a blow does to a front, an opening or a part.
import { STOPS } from '../../content/tiles.ts';
import type { Point, Zone } from '../../content/vocabulary.ts';
import type { Frame, UnitView } from '../../sim/frame/frame.ts';
import { holdsShield, piecesOf, sizeOf } from '../figures/unit.ts';
import { between } from '../maths.ts';
import { art, artIn, type Sprite } from '../paint/sprites.ts';
import { COLORS } from '../palette.ts';
import type { Emitter } from './emitter.ts';

const ART = artIn('effects', ['burst', 'star', 'chip', 'spark']);
const SHIELD = art('people/fallen-shield');
const FLIGHT_MS = 650;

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
  const spin = between(6, 10);
  emitter.air({
    sprite,
    x,
    y,
    direction,
    distance,
    spin,
    life: FLIGHT_MS,
    size: size * 1.6,
    growth: 1 / 1.6,
    fade: 0.01,
  });
  emitter.leave(FLIGHT_MS, { sprite, x: x + dx * distance, y: y + dy * distance, angle: direction + spin, size });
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
