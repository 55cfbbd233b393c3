import Matter from 'matter-js';
import { THROWING } from '../../content/rules.ts';
import { STOPS } from '../../content/tiles.ts';
import { PIXELS_PER_TILE, type Point, TICKS_PER_SECOND } from '../../content/vocabulary.ts';
import { cosine, length, sine, tileOf } from '../core/math.ts';
import type { TileMap } from '../space/tileMap.ts';

const { Bodies, Body, Composite, Engine, Resolver } = Matter;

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

type Block = readonly [left: number, top: number, right: number, bottom: number];

/** The walls around a tile as the fewest, longest blocks: a seam between two would deflect a bounce. */
function blocksAround(tiles: TileMap, column: number, row: number): Block[] {
  const runs: Block[] = [];
  for (const side of [-1, 1])
    for (const across of [true, false]) {
      const tileAt = (step: number): Point => (across ? [column + step, row + side] : [column + side, row + step]);
      const solid = (step: number) => step <= 1 && (tiles.stopsAt(...tileAt(step)) & STOPS.sight) !== 0;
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

/** One grenade's path, as a matter-js body among the walls next to it. A throw and its preview both run this. */
export class Flight {
  x: number;
  y: number;
  /** Tiles a tick. */
  velocityX = 0;
  velocityY = 0;
  flown = 0;
  /** Whether it struck a wall in the last step. */
  bounced = false;

  private readonly engine = Engine.create({ gravity: { x: 0, y: 0, scale: 0 } });
  private readonly body: Matter.Body;
  private walls: Matter.Body[] = [];
  private wallsAround = -1;
  private wallsVersion = -1;

  /** Starts just fast enough to slide to a stop on the aimed point. */
  constructor(
    private readonly tiles: TileMap,
    [x, y]: Point,
    [aimX, aimY]: Point,
  ) {
    this.x = x;
    this.y = y;
    const distance = length(aimX - x, aimY - y);
    if (distance > 0) {
      const speed = Math.sqrt(2 * FRICTION * Math.min(distance, THROWING.range));
      this.velocityX = ((aimX - x) / distance) * speed;
      this.velocityY = ((aimY - y) / distance) * speed;
    }
    const position = { x: x * PIXELS_PER_TILE, y: y * PIXELS_PER_TILE };
    const vertices = OUTLINE.map((vertex) => ({ ...vertex }));
    this.body = Body.create({ position, vertices, mass: THROWING.kilograms, restitution: THROWING.bounce, ...SLICK });
    Body.setInertia(this.body, Infinity);
    Composite.add(this.engine.world, this.body);
  }

  get moving(): boolean {
    return this.velocityX !== 0 || this.velocityY !== 0;
  }

  /** In one tick a grenade cannot get past the eight tiles around it, so Matter needs no others. */
  private refreshWalls(): void {
    const column = tileOf(this.x);
    const row = tileOf(this.y);
    const around = this.tiles.indexOf(column, row);
    if (around === this.wallsAround && this.tiles.version === this.wallsVersion) return;
    this.wallsAround = around;
    this.wallsVersion = this.tiles.version;
    Composite.remove(this.engine.world, this.walls);
    this.walls = blocksAround(this.tiles, column, row).map(wallBody);
    Composite.add(this.engine.world, this.walls);
  }

  step(): void {
    const { body } = this;
    const speed = length(this.velocityX, this.velocityY);
    this.bounced = false;
    if (speed === 0) return;
    this.refreshWalls();

    // Moving at the tick's mean speed makes the sliding distance exact.
    const endSpeed = Math.max(0, speed - FRICTION);
    const meanSpeed = (speed * speed - endSpeed * endSpeed) / (2 * FRICTION);
    const toMatter = (meanSpeed / speed) * PIXELS_PER_TILE;
    const before = { x: this.velocityX * toMatter, y: this.velocityY * toMatter };
    Body.setVelocity(body, before);
    for (let substep = 0; substep < SUBSTEPS; substep++) Engine.update(this.engine, SUBSTEP_MS);

    const after = Body.getVelocity(body);
    const x = body.position.x / PIXELS_PER_TILE;
    const y = body.position.y / PIXELS_PER_TILE;
    this.bounced = length(after.x - before.x, after.y - before.y) > 1e-3;
    // Were Matter ever to squeeze it into or between walls, it drops where it was instead.
    const wedged = !this.tiles.isClear(this.x, this.y, x, y, STOPS.sight);
    const fromMatter = wedged || endSpeed === 0 ? 0 : endSpeed / meanSpeed / PIXELS_PER_TILE;
    this.velocityX = after.x * fromMatter;
    this.velocityY = after.y * fromMatter;
    if (wedged) return;
    this.flown += length(x - this.x, y - this.y);
    this.x = x;
    this.y = y;
  }
}

/** Where a throw comes to rest, and each bounce on the way. `burstsEarly` is asked after each tick of flight. */
export function traceFlight(flight: Flight, ticks: number, burstsEarly: (flight: Flight) => boolean): Point[] {
  const path: Point[] = [[flight.x, flight.y]];
  for (let tick = 0; tick < ticks && flight.moving; tick++) {
    flight.step();
    if (burstsEarly(flight)) break;
    if (flight.bounced && flight.moving) path.push([flight.x, flight.y]);
  }
  path.push([flight.x, flight.y]);
  return path;
}
