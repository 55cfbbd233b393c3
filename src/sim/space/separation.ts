import { entitiesWith } from '../core/entities.ts';
import { cosine, length, sine } from '../core/math.ts';
import type { World } from '../world.ts';
import { slide } from './movement.ts';
import { MAX_PUSH } from './neighbors.ts';

/** Bounds the work in a heap of bodies, which then spreads from its edges. */
const MAX_CONTACTS = 48;
/** Allies push each other at this share of their speed, so that they can always squeeze past in a doorway. */
const SQUEEZE = 0.5;
const SIDESTEP = 0.35;
const GENTLE_PUSH = 0.04;
const SLACK = 0.002;
const GOLDEN_ANGLE = 137.5;

let pushX = new Float64Array(0);
let pushY = new Float64Array(0);

/** A body walking into another also slips to the side, so that meeting head-on is no deadlock. */
function sidestep({ Solid }: World, body: number, towardX: number, towardY: number): void {
  const closing = Solid.velocityX[body] * towardX + Solid.velocityY[body] * towardY;
  if (closing <= 0) return;
  const across = Solid.velocityY[body] * towardX - Solid.velocityX[body] * towardY;
  const amount = closing * (across < 0 ? -SIDESTEP : SIDESTEP);
  pushX[body] -= towardY * amount;
  pushY[body] += towardX * amount;
}

function pushApart(world: World, a: number, b: number, x: number, y: number, overlap: number): void {
  const { Solid, Standing, Unit } = world;
  const { steered } = world.squad;
  const allies = Standing.on[a] === 1 && Standing.on[b] === 1 && Unit.side[a] === Unit.side[b];
  // Mates never block the player.
  const lightA = allies && a === steered ? 0 : Solid.lightness[a];
  const lightB = allies && b === steered ? 0 : Solid.lightness[b];
  if (lightA + lightB === 0) return;

  let push = overlap;
  if (allies && a !== steered && b !== steered) {
    const speed = Math.max(
      length(Solid.velocityX[a], Solid.velocityY[a]),
      length(Solid.velocityX[b], Solid.velocityY[b]),
    );
    push = Math.min(overlap, speed > 0 ? speed * SQUEEZE : GENTLE_PUSH);
  }
  const share = push / (lightA + lightB);
  pushX[a] -= x * share * lightA;
  pushY[a] -= y * share * lightA;
  pushX[b] += x * share * lightB;
  pushY[b] += y * share * lightB;
  if (a !== steered) sidestep(world, a, x, y);
  if (b !== steered) sidestep(world, b, -x, -y);
}

/** Files the bodies where they now are, and pushes apart those that overlap. */
export function separationSystem(world: World): void {
  const { Position, Solid, neighbors } = world;
  neighbors.rebuild(world);
  const bodies = entitiesWith(world, Solid);
  if (pushX.length < Solid.radius.length) {
    pushX = new Float64Array(Solid.radius.length);
    pushY = new Float64Array(Solid.radius.length);
  }

  for (const a of bodies) {
    if (Solid.passesBodies[a]) continue;
    const radius = Solid.radius[a];
    const count = neighbors.near(Position.x[a], Position.y[a], radius, a, MAX_CONTACTS);
    for (let index = 0; index < count; index++) {
      const b = neighbors.found[index];
      const x = Position.x[b] - Position.x[a];
      const y = Position.y[b] - Position.y[a];
      const apart = radius + Solid.radius[b] - SLACK;
      if (x * x + y * y >= apart * apart || Solid.passesBodies[b]) continue;
      const distance = length(x, y);
      const overlap = apart + SLACK - distance;
      if (distance > 0) pushApart(world, a, b, x / distance, y / distance, overlap);
      else pushApart(world, a, b, cosine((a + b) * GOLDEN_ANGLE), sine((a + b) * GOLDEN_ANGLE), overlap);
    }
  }

  for (const body of bodies) {
    if (pushX[body] === 0 && pushY[body] === 0) continue;
    const scale = Math.min(1, MAX_PUSH / length(pushX[body], pushY[body]));
    slide(world, body, pushX[body] * scale, pushY[body] * scale);
    pushX[body] = pushY[body] = 0;
  }
}
