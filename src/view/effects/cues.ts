// What each event throws into the air or leaves on the ground.
import { STOPS, TILE } from '../../content/tiles.ts';
import type { Point } from '../../content/vocabulary.ts';
import type { GameEvent, Surface } from '../../sim/events.ts';
import type { Frame, UnitView } from '../../sim/frame/frame.ts';
import { wasCrate } from '../bursts.ts';
import { GRIPS } from '../figures/grips.ts';
import { FALL_MS } from '../figures/weight.ts';
import { between, pick, TAU } from '../maths.ts';
import { art, artIn } from '../paint/sprites.ts';
import { COLORS } from '../palette.ts';
import type { Actor } from '../visibleEntities.ts';
import { emitDebris } from './breakage.ts';
import type { Emitter } from './emitter.ts';

const ART = artIn('effects', ['spark', 'dot', 'puff', 'chip', 'casing', 'star', 'soot', 'cinders', 'splinter']);
const MARKS = artIn('marks', ['noise', 'ring', 'heal']);
const STAINS = [0, 1, 2].map((variant) => art(`effects/stain-${variant}`));
const WOOD = 0xc08c4a;
const GLASS = 0xc8f0ff;
const CHIPS: Readonly<Record<Surface, number>> = { wall: COLORS.dust, wood: WOOD, metal: 0xaeb8c4, cover: 0xb3a37e };
const UP = -TAU / 4;

type EventOf<Type> = Extract<GameEvent, { type: Type }>;

export function emitSparks(emitter: Emitter, [x, y]: Point, direction: number, count: number): void {
  emitter.spray(count, 1, {
    sprite: ART.spark,
    x,
    y,
    direction,
    distance: 0.9,
    life: 260,
    growth: 0.3,
    tint: COLORS.spark,
  });
}

export function emitDust(emitter: Emitter, { x, y }: { x: number; y: number }, count: number, distance: number): void {
  emitter.spray(count, Math.PI, {
    sprite: ART.puff,
    x,
    y,
    direction: 0,
    distance,
    life: 600,
    size: 0.25,
    growth: 2.2,
    alpha: 0.45,
    tint: COLORS.dust,
  });
}

export function emitNoise(emitter: Emitter, x: number, y: number): void {
  emitter.air({ sprite: MARKS.noise, x, y, life: 550, size: 0.8, growth: 1.4, alpha: 0.85, tint: COLORS.noise });
}

export function emitCasing(emitter: Emitter, { x, y, facingX, facingY, weapon }: UnitView): void {
  if (!weapon || !GRIPS[weapon.look].casings || emitter.share(1) === 0) return;
  const direction = Math.atan2(facingY, facingX) + between(1.5, 2.1);
  emitter.ground({
    sprite: ART.casing,
    x: x + facingX * 0.45,
    y: y + facingY * 0.45,
    direction,
    distance: between(0.6, 1.1),
    spin: between(8, 16),
    life: 1500,
    fade: 0.3,
  });
}

export function emitDrip(emitter: Emitter, { x, y }: UnitView): void {
  const drop = { x: x + between(-0.15, 0.15), y: y + between(-0.15, 0.15), size: between(0.2, 0.42) };
  emitter.stain({ ...drop, sprite: pick(STAINS), alpha: 0.7, tint: COLORS.blood }, emitter.blood);
}

export function emitBlood(emitter: Emitter, [x, y]: Point, direction: number): void {
  emitter.spray(6, 0.6, {
    sprite: ART.dot,
    x,
    y,
    direction,
    distance: 1.1,
    life: 380,
    size: 0.65,
    growth: 0.4,
    tint: 0xd0202c,
  });
  if (emitter.share(1) === 0) return;
  const place = { x: x + Math.cos(direction) * 0.45, y: y + Math.sin(direction) * 0.45, angle: direction };
  emitter.stain(
    { ...place, sprite: pick(STAINS), size: between(0.6, 1.05), alpha: 0.6, tint: COLORS.blood },
    emitter.blood,
  );
}

export function emitImpact(emitter: Emitter, { at, normal, surface, ricochet }: EventOf<'impact'>): void {
  const [x, y] = at;
  const direction = Math.atan2(normal[1], normal[0]);
  emitSparks(emitter, at, direction, ricochet || surface === 'metal' ? 4 : 1);
  emitter.spray(2, 0.9, {
    sprite: ART.chip,
    x,
    y,
    direction,
    distance: 0.7,
    life: 380,
    size: 0.55,
    spin: 6,
    tint: CHIPS[surface],
  });
  emitter.spray(1, 0.3, {
    sprite: ART.puff,
    x,
    y,
    direction,
    distance: 0.25,
    life: 380,
    size: 0.15,
    growth: 3,
    alpha: 0.6,
    tint: CHIPS[surface],
  });
}

export function emitBreakage(emitter: Emitter, frame: Frame, { at: [x, y], was }: EventOf<'tile'>): void {
  const tint = was === TILE.glass ? GLASS : WOOD;
  emitter.spray(14, Math.PI, {
    sprite: ART.chip,
    x,
    y,
    direction: 0,
    distance: 1.4,
    life: 700,
    size: 1.2,
    spin: 8,
    tint,
  });
  const sprite = was === TILE.glass ? ART.chip : ART.splinter;
  for (let piece = emitter.share(5); piece > 0; piece--)
    emitDebris(emitter, frame, { sprite, x, y, size: between(0.6, 1), tint }, between(0, TAU), 1.8);
  if (was !== TILE.glass) emitDust(emitter, { x, y }, 5, 0.8);
}

/** Dust rises where a body lands. */
export function emitThud(emitter: Emitter, { unit: { x, y, radius }, blow, thrownBy }: Actor): void {
  const landing = { x: x + Math.cos(blow) * thrownBy, y: y + Math.sin(blow) * thrownBy };
  const dust = { ...landing, sprite: ART.puff, life: 650, size: radius, growth: 2, alpha: 0.3, tint: COLORS.dust };
  for (let puff = emitter.share(5); puff > 0; puff--)
    emitter.onGround.add(emitter.now + FALL_MS * 0.6, { ...dust, direction: between(0, TAU), distance: radius * 2.4 });
}

/** What a fire will leave. It is laid at once, under the flames. */
export function emitScorch(emitter: Emitter, frame: Frame, [x, y]: Point): void {
  if (wasCrate(frame.level, [x, y])) {
    emitter.stain({ sprite: ART.cinders, x, y, size: between(0.95, 1.25) });
    return;
  }
  const radius = frame.clouds().find((cloud) => cloud.x === x && cloud.y === y)?.radius ?? 1;
  const count = Math.min(12, Math.ceil(radius ** 2 * 1.4));
  for (let mark = 0; mark < count; mark++) {
    const [dx, dy] = [Math.cos(mark * 2.4), Math.sin(mark * 2.4)];
    const room = Math.max(0, frame.tiles.reach(x, y, dx, dy, radius, STOPS.gas) - 0.7);
    const out = room * Math.sqrt(mark / count);
    emitter.stain({ sprite: ART.soot, x: x + dx * out, y: y + dy * out, size: between(1.2, 1.6), alpha: 0.4 });
  }
}

export function emitRing(emitter: Emitter, { x, y, radius }: Pick<UnitView, 'x' | 'y' | 'radius'>, tint: number): void {
  emitter.air({ sprite: MARKS.ring, x, y, life: 450, size: radius * 2, growth: 2.6, tint });
}

export function emitHealing(emitter: Emitter, { x, y, side }: UnitView): void {
  emitter.spray(5, 0.8, {
    sprite: MARKS.heal,
    x,
    y,
    direction: UP,
    angle: 0,
    distance: 1.3,
    life: 1000,
    size: 0.7,
    tint: side === 'squad' ? COLORS.squad : COLORS.aid,
  });
}

export function emitScream(emitter: Emitter, [x, y]: Point): void {
  for (const size of [0.5, 1, 1.5])
    emitter.air({ sprite: MARKS.ring, x, y, life: 500, size, growth: 2.6, tint: COLORS.noise });
}

/** Something that a unit gains rises over its head. */
export function emitGained(emitter: Emitter, { x, y }: UnitView, name: string): void {
  emitter.air({ sprite: art(name), x, y, direction: UP, angle: -UP, distance: 1.2, size: 1.1, life: 1100, fade: 0.3 });
}

/** Something that a unit loses, such as its mask. */
export function emitDropped(emitter: Emitter, { x, y }: UnitView, name: string): void {
  emitter.air({ sprite: art(name), x, y, direction: between(0, TAU), distance: 1, spin: 7, life: 1100, fade: 0.3 });
}
