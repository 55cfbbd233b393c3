// How the air in a cloud moves. It is the curl of a smooth field that is level along the cloud's edge,
// so it rolls along walls and never through them (Bridson, "Curl-noise for procedural fluid flow").
import { clamp, fading } from '../maths.ts';
import type { Actor } from '../visibleEntities.ts';
import type { CloudShape } from './shape.ts';

export const EDDY_MS = 1500;
const EDDY_RADIUS = 1.7;
const EDDY_SPEED = 4.5;
const MAX_EDDIES = 20;
/** Tiles that a runner goes between one eddy and the next. */
const STRIDE = 0.85;
/** In tiles a tick. */
const RUNNING = 0.03;
const NUDGE = 0.05;

/** A whirl that a runner leaves, to one side of its track. */
export interface Eddy {
  readonly x: number;
  readonly y: number;
  readonly heading: number;
  /** 1 for clockwise, else -1. */
  readonly turn: number;
  readonly size: number;
  readonly born: number;
}

function streamAt(shape: CloudShape, x: number, y: number, seconds: number): number {
  const swell = Math.sin(x * 0.7 + seconds * 0.35) * Math.sin(y * 0.75 - seconds * 0.3);
  const ripple = Math.sin(x * 1.2 - y * 0.9 + seconds * 0.6);
  return clamp(shape.roomAt(x, y) / 1.6) * (0.45 + swell * 0.95 + ripple * 0.22);
}

export class Airflow {
  readonly eddies: Eddy[] = [];
  /** What `sample` found: the air's speed in tiles a second, and from 0 to 1 how much a runner has parted it. */
  x = 0;
  y = 0;
  parted = 0;
  private time = 0;
  private readonly lastShed = new WeakMap<Actor, Eddy>();

  /** Has those who run through the clouds shed eddies, to the left and the right in turn. */
  stir(actors: readonly Actor[], shapes: readonly CloudShape[], time: number): void {
    const { eddies } = this;
    this.time = time;
    while (eddies.length > 0 && time - eddies[0].born > EDDY_MS) eddies.shift();
    if (shapes.length === 0) return;
    for (const actor of actors) {
      if (eddies.length >= MAX_EDDIES) return;
      const { x, y, unit, heading } = actor;
      // An eddy must not give away someone whom smoke hides.
      if (actor.presence === 0 || Math.hypot(unit.x - unit.previousX, unit.y - unit.previousY) < RUNNING) continue;
      const last = this.lastShed.get(actor);
      if (last && Math.hypot(x - last.x, y - last.y) < STRIDE + unit.radius) continue;
      if (!shapes.some((shape) => shape.roomAt(x, y) > 0)) continue;
      const turn = -(last?.turn ?? 1);
      const [aheadX, aheadY] = [Math.cos(heading) * unit.radius, Math.sin(heading) * unit.radius];
      const place = { x: x - aheadX - aheadY * turn * 1.2, y: y - aheadY + aheadX * turn * 1.2 };
      const eddy = { ...place, heading, turn, size: Math.sqrt(unit.radius * 3), born: time };
      eddies.push(eddy);
      this.lastShed.set(actor, eddy);
    }
  }

  sample(shape: CloudShape, x: number, y: number): void {
    const seconds = this.time / 1000;
    const here = streamAt(shape, x, y, seconds);
    this.x = (streamAt(shape, x, y + NUDGE, seconds) - here) / NUDGE;
    this.y = (here - streamAt(shape, x + NUDGE, y, seconds)) / NUDGE;
    this.parted = 0;
    for (const corner of shape.corners) this.whirl(x - corner.x, y - corner.y, corner.turn * 0.3);
    for (const eddy of this.eddies) {
      const strength = fading(this.time - eddy.born, EDDY_MS);
      const nearness = this.whirl((x - eddy.x) / eddy.size, (y - eddy.y) / eddy.size, eddy.turn * strength);
      this.parted = Math.max(this.parted, nearness * Math.sin(strength ** 2 * Math.PI));
    }
  }

  /** Adds a whirl that is this far away, and returns from 0 to 1 how near that is. */
  private whirl(dx: number, dy: number, strength: number): number {
    const nearness = Math.max(0, 1 - (dx * dx + dy * dy) / EDDY_RADIUS ** 2);
    const speed = nearness * nearness * strength * EDDY_SPEED;
    this.x -= dy * speed;
    this.y += dx * speed;
    return nearness;
  }
}
