import { Not, query } from '../core/entities.ts';
import { isHostile } from '../core/factions.ts';
import { cosine, length, sine } from '../core/math.ts';
import type { World } from '../world.ts';
import { notePush } from './jams.ts';
import { slide } from './movement.ts';
import { Found } from './neighbors.ts';
import { isUnderWay } from './routes.ts';

/** Bounds the work in a heap of bodies, which then spreads from its edges. */
const MAX_CONTACTS = 48;
/** Allies push each other at this share of their speed, so that they can always squeeze past in a doorway. */
const SQUEEZE = 0.5;
const MAX_PUSH = 0.2;
const SIDESTEP = 0.35;
const GENTLE_PUSH = 0.04;
const SLACK = 0.002;
const GOLDEN_ANGLE = 137.5;

// Scratch space, which is all 0 between runs.
const contacts = new Found();
let pushX = new Float64Array(0);
let pushY = new Float64Array(0);

/** A body walking into another also slips to the side, so that meeting head-on is no deadlock. */
function sidestep({ Velocity }: World, body: number, towardX: number, towardY: number): void {
  const closing = Velocity.x[body] * towardX + Velocity.y[body] * towardY;
  if (closing <= 0) return;
  const across = Velocity.y[body] * towardX - Velocity.x[body] * towardY;
  const amount = closing * (across < 0 ? -SIDESTEP : SIDESTEP);
  pushX[body] -= towardY * amount;
  pushY[body] += towardX * amount;
}

function notePushes(world: World, a: number, b: number, x: number, y: number): void {
  const { Fragile, Route, Velocity } = world;
  const isWalkingInto = (unit: number, sign: number) =>
    Route.has(unit) && isUnderWay(world, unit) && (Velocity.x[unit] * x + Velocity.y[unit] * y) * sign > 0;
  if (Fragile.has(b) && isWalkingInto(a, 1)) notePush(world, b);
  if (Fragile.has(a) && isWalkingInto(b, -1)) notePush(world, a);
}

function pushApart(world: World, a: number, b: number, x: number, y: number, overlap: number): void {
  const { Solid, Velocity, Standing, RightOfWay } = world;
  const allies = Standing.has(a) && Standing.has(b) && !isHostile(world, a, b);
  const aGoesFirst = RightOfWay.has(a);
  const bGoesFirst = RightOfWay.has(b);
  const lightA = allies && aGoesFirst && !bGoesFirst ? 0 : Solid.lightness[a];
  const lightB = allies && bGoesFirst && !aGoesFirst ? 0 : Solid.lightness[b];
  if (lightA + lightB === 0) return;

  if (!allies) notePushes(world, a, b, x, y);
  let push = overlap;
  if (allies && aGoesFirst === bGoesFirst) {
    const speed = Math.max(length(Velocity.x[a], Velocity.y[a]), length(Velocity.x[b], Velocity.y[b]));
    push = Math.min(overlap, speed > 0 ? speed * SQUEEZE : GENTLE_PUSH);
  }
  const share = push / (lightA + lightB);
  pushX[a] -= x * share * lightA;
  pushY[a] -= y * share * lightA;
  pushX[b] += x * share * lightB;
  pushY[b] += y * share * lightB;
  if (!aGoesFirst) sidestep(world, a, x, y);
  if (!bGoesFirst) sidestep(world, b, -x, -y);
}

/** Pushes apart the bodies that overlap, and files them where they end up. */
export function separationSystem(world: World): void {
  const { Position, Solid, PassesBodies, neighbors, unrest } = world;
  neighbors.rebuild(world);
  const bodies = query(world, [Solid, Not(PassesBodies)]);
  if (pushX.length < Solid.radius.length) {
    pushX = new Float64Array(Solid.radius.length);
    pushY = new Float64Array(Solid.radius.length);
  }

  const { x: xs, y: ys } = Position;
  const { radius } = Solid;
  let isAnyPushed = false;
  unrest.survey(world, bodies);
  for (const a of bodies) {
    if (!unrest.isAstir(xs[a], ys[a])) continue;
    neighbors.near(xs[a], ys[a], radius[a], contacts, a, MAX_CONTACTS);
    // With too many to try them all, an overlap may have been missed.
    if (contacts.count >= MAX_CONTACTS) unrest.noteOverlap(xs[a], ys[a]);
    for (let index = 0; index < contacts.count; index++) {
      const b = contacts.ids[index];
      const x = xs[b] - xs[a];
      const y = ys[b] - ys[a];
      const apart = radius[a] + radius[b] - SLACK;
      if (x * x + y * y >= apart * apart || PassesBodies.has(b)) continue;
      unrest.noteOverlap(xs[a], ys[a]);
      isAnyPushed = true;
      const distance = length(x, y);
      const overlap = apart + SLACK - distance;
      if (distance > 0) pushApart(world, a, b, x / distance, y / distance, overlap);
      else pushApart(world, a, b, cosine((a + b) * GOLDEN_ANGLE), sine((a + b) * GOLDEN_ANGLE), overlap);
    }
  }

  if (!isAnyPushed) return;
  for (const body of bodies) {
    if (pushX[body] === 0 && pushY[body] === 0) continue;
    const scale = Math.min(1, MAX_PUSH / length(pushX[body], pushY[body]));
    slide(world, body, pushX[body] * scale, pushY[body] * scale);
    pushX[body] = pushY[body] = 0;
  }
  neighbors.rebuild(world);
}
