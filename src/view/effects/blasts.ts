import type { GrenadeSpec } from '../../content/catalog.ts';
import { STOPS } from '../../content/tiles.ts';
import type { Point } from '../../content/vocabulary.ts';
import type { Frame } from '../../sim/frame/frame.ts';
import { burstLook, stopsOf } from '../bursts.ts';
import { between, easeOut, fading, TAU } from '../maths.ts';
import { artIn } from '../paint/sprites.ts';
import { COLORS, colorOfEffect, mix } from '../palette.ts';
import type { RenderContext } from '../renderContext.ts';
import { circleAt, rimOf } from '../sight/reach.ts';
import type { Emitter } from './emitter.ts';
import type { Particle } from './particles.ts';

const ART = artIn('effects', [
  'pool',
  'fire',
  'puff',
  'spark',
  'chip',
  'scorch',
  'burst',
  'glow',
  'star',
  'wisp',
  'billow',
]);
const GROW_MS = 70;
const FADE_MS = 520;

const FLAME_LAYERS = [
  { tint: 0xe8491c, size: 1.25, life: 600 },
  { tint: 0xffa02a, size: 0.95, life: 480 },
  { tint: 0xfff3b8, size: 0.6, life: 340 },
] as const;

type ParticlePath = Required<Pick<Particle, 'x' | 'y' | 'direction' | 'distance'>>;

/** The light of a blast or a flash. */
export interface Glow {
  readonly at: Point;
  readonly radius: number;
  readonly color: number;
  readonly born: number;
}

export const isSpent = (glow: Glow, time: number) => time - glow.born > GROW_MS + FADE_MS;

export function drawGlow(
  { pen, frame, bounds, time, flashes }: RenderContext,
  { at, radius, color, born }: Glow,
): void {
  const age = time - born;
  const strength = fading(Math.max(0, age - GROW_MS), FADE_MS) * (flashes ? 1 : 0.35);
  const rim = rimOf(frame.tiles, circleAt(...at, radius * easeOut(0.3 + age / GROW_MS), STOPS.sight), bounds);
  pen.fan(...at, rim, color, strength ** 1.5 * 0.9, radius * 1.7);
  pen.path(rim, 0.1, color, strength);
}

/** Throws out what a grenade leaves in the air and on the ground. None of it passes a wall. */
export function emitBlast(emitter: Emitter, { tiles, catalog }: Frame, effect: GrenadeSpec, [x, y]: Point): void {
  const look = burstLook(catalog, effect);
  const stops = stopsOf(effect);
  const color = colorOfEffect(effect, catalog);
  const scatter = (count: number, farthest: number, clearance: number, emit: (flight: ParticlePath) => void) => {
    for (let n = emitter.share(count); n > 0; n--) {
      const direction = between(0, TAU);
      const room = tiles.reach(x, y, Math.cos(direction), Math.sin(direction), farthest + clearance, stops) - clearance;
      emit({ x, y, direction, distance: Math.max(0, room) * Math.sqrt(between(0.02, 1)) });
    }
  };

  if (look === 'gas' || look === 'smoke') {
    scatter(12, effect.radius * 0.9, 0.6, (flight) =>
      emitter.air({
        ...flight,
        sprite: ART.wisp,
        life: between(350, 600),
        size: 0.4,
        growth: 2.6,
        alpha: 0.6,
        tint: mix(color, COLORS.white, 0.55),
      }),
    );
    emitter.air({
      sprite: ART.billow,
      x,
      y,
      life: 420,
      size: 0.4,
      growth: 4,
      spin: 1,
      alpha: 0.8,
      tint: mix(color, COLORS.white, 0.55),
    });
    return;
  }
  if (look === 'fire') {
    scatter(16, effect.radius * 0.85, 0.3, (flight) =>
      emitter.air({ ...flight, sprite: ART.fire, life: between(300, 550), size: 0.4, growth: 2.4, spin: 2 }),
    );
    scatter(18, effect.radius * 1.3, 0, (flight) =>
      emitter.air({ ...flight, sprite: ART.spark, life: between(300, 700), growth: 0.4, tint: COLORS.spark }),
    );
    return;
  }
  if (look === 'flashbang') {
    scatter(26, effect.radius * 0.7, 0, (flight) =>
      emitter.air({ ...flight, sprite: ART.star, life: between(350, 800), spin: 5, growth: 0.4 }),
    );
    scatter(5, 0.9, 0.5, (flight) =>
      emitter.air({ ...flight, sprite: ART.puff, life: 1300, size: 0.6, growth: 2, alpha: 0.5 }),
    );
    emitter.air({ sprite: ART.burst, x, y, life: 240, size: 1.5, growth: 2 });
    emitter.stain({ sprite: ART.scorch, x, y, size: 0.45, alpha: 0.6 });
    return;
  }
  const fireball = Math.min(4.5, effect.radius * 0.55);
  const count = 6 + fireball * 3;
  scatter(count, fireball, 0.8, (flight) =>
    emitter.air({
      ...flight,
      sprite: ART.billow,
      life: between(1000, 2000),
      size: 0.45,
      growth: 2.4,
      spin: 1,
      alpha: 0.6,
      tint: COLORS.smoke,
    }),
  );
  const flames: ParticlePath[] = [];
  scatter(count, fireball * 0.7, 0.8, (flight) => flames.push(flight));
  // Each color goes over all of the last, so that the flames merge into one ball, which cools from the inside.
  for (const { tint, size, life } of FLAME_LAYERS) {
    for (const [n, flight] of flames.entries()) {
      const share = 0.8 + (n % 4) * 0.1;
      emitter.air({
        ...flight,
        sprite: ART.pool,
        life: life * share,
        size: size * share,
        growth: 1.7,
        spin: 1.5,
        fade: 0.4,
        tint,
      });
    }
  }

  scatter(22, effect.radius, 0, (flight) =>
    emitter.air({ ...flight, sprite: ART.spark, life: between(250, 550), size: 1.6, growth: 0.4, tint: COLORS.spark }),
  );
  scatter(14, effect.radius * 0.8, 0.1, (flight) =>
    emitter.fling({
      ...flight,
      sprite: ART.chip,
      life: between(500, 900),
      size: between(0.5, 0.9),
      spin: 9,
      tint: COLORS.smoke,
    }),
  );
  emitter.air({ sprite: ART.burst, x, y, life: 150, size: 1.6, growth: 1.7, tint: COLORS.spark });
  emitter.stain({ sprite: ART.scorch, x, y, size: 1.15, alpha: 0.9 });
}
