// A grenade's flight, by matter-js. Its world is set anew from a `Flight` on every tick, so it holds none of the state.
import Matter from 'matter-js';
import { THROWING } from '../../content/rules.ts';
import { STOPS } from '../../content/tiles.ts';
import { PIXELS_PER_TILE, type Point, TICKS_PER_SECOND } from '../../content/vocabulary.ts';
import { cosine, length, sine, tileOf } from '../core/math.ts';
import type { TileMap } from '../space/tileMap.ts';

const { Bodies, Body, Bounds, Composite, Detector, Engine, Resolver } = Matter;

// Below this speed Matter takes a contact for rest, which would kill slow bounces.
Object.assign(Resolver, { _restingThresh: 0.001 });

const SUBSTEPS = 4;
const SUBSTEP_MS = 1000 / TICKS_PER_SECOND / SUBSTEPS;
/** Tiles a tick, lost each tick. */
const FRICTION = THROWING.friction / (TICKS_PER_SECOND * TICKS_PER_SECOND);
const SLICK = { friction: 0, frictionAir: 0, frictionStatic: 0 };
/** Matter's own circles use Math.sin, which differs between engines. */
const OUTLINE = Array.from({ length: 16 }, (_, corner) => ({
  x: cosine((corner + 0.5) * 22.5) * THROWING.radius * PIXELS_PER_TILE,
  y: sine((corner + 0.5) * 22.5) * THROWING.radius * PIXELS_PER_TILE,
}));

export interface Flight {
  x: number;
  y: number;
  /** Tiles a tick. */
  velocityX: number;
  velocityY: number;
  flown: number;
}

export const isMoving = ({ velocityX, velocityY }: Flight): boolean => velocityX !== 0 || velocityY !== 0;

/** Starts just fast enough to slide to a stop on the aimed point. */
export function startFlight([x, y]: Point, [aimX, aimY]: Point): Flight {
  const distance = length(aimX - x, aimY - y);
  const scale = distance > 0 ? Math.sqrt(2 * FRICTION * Math.min(distance, THROWING.range)) / distance : 0;
  return { x, y, velocityX: (aimX - x) * scale, velocityY: (aimY - y) * scale, flown: 0 };
}

const bitOf = (across: number, down: number) => 1 << ((down + 1) * 3 + across + 1);

/** In one tick a grenade cannot get past the eight tiles around it, so Matter needs no others. A bit for each wall. */
function wallsAround(tiles: TileMap, column: number, row: number): number {
  let walls = 0;
  for (let down = -1; down <= 1; down++)
    for (let across = -1; across <= 1; across++)
      if (tiles.stopsAt(column + across, row + down) & STOPS.sight) walls |= bitOf(across, down);
  return walls;
}

type Block = readonly [left: number, top: number, right: number, bottom: number];

/** Those walls as the fewest, longest blocks: a seam between two would deflect a bounce. */
function blocksOf(walls: number): Block[] {
  const runs: Block[] = [];
  for (const side of [-1, 1])
    for (const across of [true, false]) {
      const tileAt = (step: number): Point => (across ? [step, side] : [side, step]);
      const solid = (step: number) => step <= 1 && (walls & bitOf(...tileAt(step))) !== 0;
      for (let step = -1; step <= 1; step++) {
        if (!solid(step)) continue;
        const first = step;
        while (solid(step + 1)) step++;
        runs.push([...tileAt(first), ...tileAt(step)]);
      }
    }
  const covers = (a: Block, b: Block) => a[0] <= b[0] && a[1] <= b[1] && a[2] >= b[2] && a[3] >= b[3];
  return runs.filter(
    (run, index) => !runs.some((other, at) => covers(other, run) && (at < index || !covers(run, other))),
  );
}

function wallBody([left, top, right, bottom]: Block): Matter.Body {
  const [x, y, width, height] = [(left + right) / 2, (top + bottom) / 2, right - left + 1, bottom - top + 1].map(
    (tiles) => tiles * PIXELS_PER_TILE,
  );
  return Bodies.rectangle(x, y, width, height, { isStatic: true, ...SLICK });
}

/** A Matter world for one pattern of walls, with the middle tile's center as its origin. */
function createSurroundings(walls: number) {
  const engine = Engine.create({ gravity: { x: 0, y: 0, scale: 0 } });
  const vertices = OUTLINE.map((vertex) => ({ ...vertex }));
  const body = Body.create({ vertices, mass: THROWING.kilograms, restitution: THROWING.bounce, ...SLICK });
  Body.setInertia(body, Infinity);
  const bodies = [body, ...blocksOf(walls).map(wallBody)];
  Composite.add(engine.world, bodies);
  return { engine, body, bodies };
}

const surroundings = new Map<number, ReturnType<typeof createSurroundings>>();

/** Matter remembers contacts and pushes, and moves vertices by steps, so all that the last tick left is wiped. */
function setUp(walls: number, x: number, y: number, velocity: Matter.Vector) {
  const world = surroundings.get(walls) ?? createSurroundings(walls);
  surroundings.set(walls, world);
  const { engine, body, bodies } = world;
  Engine.clear(engine);
  Detector.setBodies(engine.detector, bodies);
  Object.assign(body, { deltaTime: SUBSTEP_MS, positionImpulse: { x: 0, y: 0 } });
  Object.assign(body.position, { x, y });
  for (const [corner, vertex] of body.vertices.entries()) {
    vertex.x = x + OUTLINE[corner].x;
    vertex.y = y + OUTLINE[corner].y;
  }
  Body.setVelocity(body, velocity);
  Bounds.update(body.bounds, body.vertices, velocity);
  return world;
}

/** Moves a grenade for one tick, and says whether it struck a wall. A throw and its preview both run this. */
export function stepFlight(tiles: TileMap, flight: Flight): boolean {
  const speed = length(flight.velocityX, flight.velocityY);
  if (speed === 0) return false;
  // Moving at the tick's mean speed makes the sliding distance exact.
  const endSpeed = Math.max(0, speed - FRICTION);
  const meanSpeed = (speed * speed - endSpeed * endSpeed) / (2 * FRICTION);
  const toMatter = (meanSpeed / speed) * PIXELS_PER_TILE;
  const before = { x: flight.velocityX * toMatter, y: flight.velocityY * toMatter };
  const [column, row] = [tileOf(flight.x), tileOf(flight.y)];
  const walls = wallsAround(tiles, column, row);
  const { engine, body } = setUp(
    walls,
    (flight.x - column) * PIXELS_PER_TILE,
    (flight.y - row) * PIXELS_PER_TILE,
    before,
  );
  for (let substep = 0; substep < SUBSTEPS; substep++) Engine.update(engine, SUBSTEP_MS);

  const after = Body.getVelocity(body);
  const x = column + body.position.x / PIXELS_PER_TILE;
  const y = row + body.position.y / PIXELS_PER_TILE;
  // Were Matter ever to squeeze it into or between walls, it drops where it was instead.
  const wedged = !tiles.isClear(flight.x, flight.y, x, y, STOPS.sight);
  const fromMatter = wedged || endSpeed === 0 ? 0 : endSpeed / meanSpeed / PIXELS_PER_TILE;
  flight.velocityX = after.x * fromMatter;
  flight.velocityY = after.y * fromMatter;
  if (!wedged) Object.assign(flight, { x, y, flown: flight.flown + length(x - flight.x, y - flight.y) });
  return length(after.x - before.x, after.y - before.y) > 1e-3;
}
