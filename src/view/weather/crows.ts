import type { Ambience } from '../../content/atmosphere.ts';
import { TILE } from '../../content/tiles.ts';
import type { Blast } from '../light/movingLights.ts';
import { clamp, hash, seedOf, TAU } from '../maths.ts';
import { artIn } from '../paint/sprites.ts';
import type { RenderContext } from '../renderContext.ts';
import type { Rooms } from '../terrain/rooms.ts';

const ART = artIn('weather', ['crow', 'wings']);
/** Each square of this many tiles a side may hold a flock. */
const CELL = 10;
const MAX_CELLS = 40;
const FLOCK_CHANCE = 0.25;
const BIRDS = 3;
/** In tiles: how near someone may come, and how far off a shot or a blast is heard. */
const [SHY, EARSHOT] = [3, 16];
const BANG_MS = 200;
const FLIGHT = { ms: 2600, tiles: 20 };

export const HAUNTS: ReadonlySet<Ambience> = new Set(['yard', 'town', 'wilds']);

interface Flock {
  readonly x: number;
  readonly y: number;
  readonly birds: readonly { readonly x: number; readonly y: number; readonly chance: number }[];
  /** When it took wing, and which way. */
  flight?: { readonly since: number; readonly angle: number };
}

/** They peck about on open ground until something startles them, and then leave for good. */
export class Crows {
  private readonly flocks = new Map<number, Flock>();
  private readonly near: Flock[] = [];
  private readonly seed: number;

  constructor(
    levelName: string,
    private readonly rooms: Rooms,
  ) {
    this.seed = seedOf(levelName);
  }

  drawOnGround(context: RenderContext, blasts: readonly Blast[]): void {
    const { pen, bounds, flickerTime, lowQuality } = context;
    const [left, right] = [Math.max(0, Math.floor(bounds.left / CELL)), Math.floor(bounds.right / CELL)];
    const [top, bottom] = [Math.max(0, Math.floor(bounds.top / CELL)), Math.floor(bounds.bottom / CELL)];
    this.near.length = 0;
    if (lowQuality || (right - left) * (bottom - top) > MAX_CELLS) return;
    for (let row = top; row <= bottom; row++)
      for (let column = left; column <= right; column++) this.near.push(this.flockIn(column, row));
    for (const flock of this.near) {
      if (flock.birds.length > 0) flock.flight ??= flightOf(flock, context, blasts);
      if (flock.flight) continue;
      for (const { x, y, chance } of flock.birds) {
        const beat = flickerTime / 700 + chance * 40;
        const peck = Math.max(0, Math.sin(beat * 3) - 0.7) * 0.5;
        pen.stretched(ART.crow, x, y, chance * 40 + Math.sin(beat * 0.4) * 0.7, 1 - peck, 1);
      }
    }
  }

  drawInAir({ pen, time, flickerTime }: RenderContext): void {
    for (const { birds, flight } of this.near) {
      if (!flight || time - flight.since > FLIGHT.ms) continue;
      const age = clamp((time - flight.since) / FLIGHT.ms);
      for (const bird of birds) {
        const angle = flight.angle + (bird.chance - 0.5) * (1.2 + age);
        const flown = FLIGHT.tiles * (0.7 + bird.chance * 0.3) * age ** 1.4;
        const [x, y] = [bird.x + Math.cos(angle) * flown, bird.y + Math.sin(angle) * flown];
        const [size, alpha] = [1 + age * 0.9, (1 - age) * 4];
        const span = size * (0.72 + Math.cos(flickerTime / 38 + bird.chance * TAU) * 0.28);
        pen.stretched(ART.wings, x + age * 2, y + age * 2.5, angle, 1, span / size, (1 - age) * 0.25);
        pen.stretched(ART.wings, x, y, angle, size, span, alpha);
        pen.sprite(ART.crow, x, y, angle, size, alpha);
      }
    }
  }

  private flockIn(column: number, row: number): Flock {
    const key = row * 0x10000 + column;
    const known = this.flocks.get(key);
    if (known) return known;
    const chance = (salt: number) => hash(column, row, this.seed + salt);
    const [x, y] = [(column + chance(1)) * CELL, (row + chance(2)) * CELL];
    const birds = Array.from({ length: chance(3) < FLOCK_CHANCE ? BIRDS : 0 }, (_, n) => ({
      x: x + Math.cos(n * 2.4) * (0.4 + chance(4 + n)),
      y: y + Math.sin(n * 2.4) * (0.4 + chance(8 + n)),
      chance: chance(12 + n),
    })).filter((bird) => {
      const tile = [Math.round(bird.x), Math.round(bird.y)] as const;
      return this.rooms.original(...tile) === TILE.floor && this.rooms.at(...tile) === null;
    });
    const flock = { x, y, birds };
    this.flocks.set(key, flock);
    return flock;
  }
}

/** Away from whatever startles it now. Someone whom the squad cannot see does not, or crows would give them away. */
function flightOf({ x, y }: Flock, { visible, time }: RenderContext, blasts: readonly Blast[]): Flock['flight'] {
  const isWithin = (fromX: number, fromY: number, tiles: number) => (x - fromX) ** 2 + (y - fromY) ** 2 < tiles ** 2;
  const someone = visible.actors.find((actor) =>
    isWithin(actor.x, actor.y, time - actor.firedAt < BANG_MS ? EARSHOT : SHY * actor.presence),
  );
  const from = someone ? [someone.x, someone.y] : blasts.find(({ at }) => isWithin(...at, EARSHOT))?.at;
  return from && { since: time, angle: Math.atan2(y - from[1], x - from[0]) };
}
