import { PROP_RADIUS } from '../content/rules.ts';
import { STOPS, TILE } from '../content/tiles.ts';
import { apart, COMPASS, missBy, type Spot, STILL, toward } from './geometry.ts';
import { CLOUDS, WALKING } from './habits.ts';
import { mustBeBroken } from './routes.ts';
import type { Situation } from './situation.ts';

const ARRIVED = 0.25;
/** Just under half a tile, so that even a broad survivor finds a doorway wide enough. */
const WIDEST = 0.48;
/** Less than this in `stuckTicks` is getting nowhere. */
const HEADWAY = 0.2;
const CORNERS_TRIED = 8;

/** Whether the survivor can walk straight to a place, touching no tile, prop or harmful cloud. */
export const canWalkTo = ({ chart, me, props, hazards }: Situation, place: Spot): boolean =>
  chart.isWideClear(me, place, Math.min(me.radius, WIDEST), STOPS.walking) &&
  // One that already touches one may still walk away from it.
  !props.some((prop) => missBy(me, place, prop) < Math.min(me.radius + PROP_RADIUS, apart(me, prop) - 0.01)) &&
  !hazards.some(
    (cloud) =>
      missBy(me, place, cloud) < Math.min(cloud.radius + CLOUDS.margin, apart(me, cloud) - 0.01) &&
      (chart.isClear(cloud, me, STOPS.gas) || chart.isClear(cloud, place, STOPS.gas)),
  );

/** A path, and how far along it the survivor is. */
export class Walk {
  private next = 0;
  readonly goal: Spot;

  constructor(private readonly path: readonly Spot[]) {
    this.goal = path[path.length - 1];
  }

  /** Where a walker looks: some way down the path. */
  get outlook(): Spot {
    return this.path[Math.min(this.path.length - 1, this.next + 2)];
  }

  /** Steers along the path, cutting corners. Returns the crate or glass that bars the next step, if one does. */
  follow(now: Situation): Spot | null {
    const { path } = this;
    const { me, chart, hands } = now;
    const kindAt = (index: number) => chart.tiles.at(path[index].x, path[index].y);
    let farthest = this.next;
    // A short cut must not lead through the water that the path goes around.
    while (
      farthest < Math.min(path.length - 1, this.next + CORNERS_TRIED) &&
      apart(me, path[farthest]) < WALKING.lookAhead
    ) {
      if (!canWalkTo(now, path[farthest + 1]) || wadesTo(now, path[farthest + 1])) break;
      farthest++;
    }
    this.next = farthest;
    const isLast = farthest === path.length - 1;
    const beside = apart(me, path[farthest]);
    if (!isLast && mustBeBroken(kindAt(farthest + 1)) && beside < 2 * ARRIVED) return path[farthest + 1];
    if (!isLast && beside < 2 * ARRIVED) this.next++;
    if (!isLast || beside > ARRIVED) hands.move = toward(me, path[this.next]);
    return null;
  }
}

const wadesTo = ({ chart, me }: Situation, place: Spot) =>
  apart(me, place) > 2 &&
  chart.tiles.kinds[chart.cellOf({ x: (me.x + place.x) / 2, y: (me.y + place.y) / 2 })] === TILE.water;

/** Notices when walking gets nowhere, as against a barrel or a mate in a doorway, and tries another way. */
export class Unsticker {
  private anchor = STILL;
  private since = 0;
  private shake = STILL;
  private shakeUntil = 0;

  adjust({ me, tick, hands, dice }: Situation): void {
    if (hands.move === STILL || apart(me, this.anchor) > HEADWAY) [this.anchor, this.since] = [me, tick];
    if (tick - this.since > WALKING.stuckTicks) {
      this.shake = dice.pick(COMPASS);
      this.since = this.shakeUntil = tick + WALKING.shakeTicks;
    }
    if (tick < this.shakeUntil) hands.move = this.shake;
  }
}
