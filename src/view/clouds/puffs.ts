import type { CloudView } from '../../sim/frame/frame.ts';
import { clamp, hash, shortestTurn, TAU } from '../maths.ts';
import type { Airflow } from './airflow.ts';
import type { CloudShape } from './shape.ts';

const LIFE_MS = 4200;
/** Steps by which any number of places, taken in order, are spread evenly over a square. */
const [ACROSS, DOWN] = [0.7548777, 0.5698403];
/** A cloud in a narrow passage covers little of its square. */
const TRIES_EACH = 12;

/** A bit of a cloud. It wells up at its home, drifts with the air, thins away and begins again. */
export class Puff {
  /** From 0 to 1. */
  life: number;
  x: number;
  y: number;
  /** Where it is going. */
  heading = Number.NaN;
  /** From 0 to 1: how much of it shows. */
  strength = 0;
  room = 0;

  constructor(
    private readonly homeX: number,
    private readonly homeY: number,
    /** From 0 to 1. It picks its size, its shade and its turn. */
    readonly variety: number,
  ) {
    this.life = (variety * 97) % 1;
    this.x = homeX;
    this.y = homeY;
  }

  drift(shape: CloudShape, air: Airflow, elapsed: number): void {
    this.life += elapsed / (LIFE_MS * (0.75 + this.variety * 0.5));
    if (this.life >= 1) {
      this.life = 0;
      this.x = this.homeX;
      this.y = this.homeY;
    }
    air.sample(shape, this.x, this.y);
    this.x += (air.x * elapsed) / 1000;
    this.y += (air.y * elapsed) / 1000;
    const heading = Math.atan2(air.y, air.x);
    const turn = shortestTurn(this.heading, heading) * clamp(elapsed / 350);
    this.heading = Number.isNaN(turn) ? heading : this.heading + turn;
    this.room = shape.roomAt(this.x, this.y);
    this.strength = clamp(Math.sin((this.life * TAU) / 2) * 1.5) * clamp(this.room * 5) * (1 - air.parted * 0.75);
  }
}

/** Up to `count` puffs. The first few of them cover the cloud as evenly as all do. */
export function puffsIn({ key, x, y, radius }: CloudView, shape: CloudShape, count: number): Puff[] {
  const puffs: Puff[] = [];
  for (let place = 1; puffs.length < count && place <= count * TRIES_EACH; place++) {
    const homeX = x + radius * (((hash(key, 0, 0) + place * ACROSS) % 1) * 2 - 1);
    const homeY = y + radius * (((hash(key, 0, 1) + place * DOWN) % 1) * 2 - 1);
    if (shape.roomAt(homeX, homeY) > Math.min(0.3, radius / 4)) puffs.push(new Puff(homeX, homeY, hash(key, place, 2)));
  }
  return puffs;
}
