// Footwork against a monster: out of its marks, around to its open side, and never still or steady.
import { CLOUD } from '../content/rules.ts';
import { STOPS } from '../content/tiles.ts';
import { isInSight } from './clouds.ts';
import type { Danger } from './dangers.ts';
import { perilAt } from './footwork.ts';
import { ahead, apart, best, dot, KEYS, type Spot, STILL, toward } from './geometry.ts';
import { hasShot } from './gunner.ts';
import { MONSTERS, REFLEXES } from './habits.ts';
import { canWalkTo } from './legs.ts';
import type { Foe } from './memory.ts';
import { type Bout, isOpenTo } from './monsterWatch.ts';
import { facingOf } from './reading.ts';
import type { Situation } from './situation.ts';

/** The lengths of the steps that it weighs. It looks farther when there is a side to get to. */
const SHORT_STEPS = [1.2];
const ALL_STEPS = [1.2, 2.6, 4.5];
const ROOM = 3;

/** What counts for or against a place. */
const WEIGHTS = {
  marked: 20,
  openSide: 7,
  /** For being squarely on that side, which also leads toward it from afar. */
  squarely: 3,
  /** For each tile of the step, and from the range that it likes. */
  walk: 0.7,
  range: 0.6,
  tooNear: 3,
  keepsShot: 3,
  offFront: 1,
  circle: 1.2,
  steady: 0.4,
  room: 0.4,
  smoke: 2.5,
  offNoise: 1,
} as const;

/** From -1 to 1: how well a place suits each side, by the cosine from the monster's facing. */
const SQUARELY = {
  front: (facing: number) => facing,
  flank: (facing: number) => 1 - 2 * Math.abs(facing),
  rear: (facing: number) => -facing,
  all: () => 0,
};

/** Just inside smoke, a survivor can see out and cannot be heard. */
const isMuffled = ({ frame }: Situation, place: Spot) =>
  frame.clouds().some((cloud) => {
    const depth = cloud.radius - apart(cloud, place);
    return cloud.spec.blocksSight && depth > CLOUD.edge && depth < CLOUD.seeInto;
  });

export class Duel {
  private side = 1;
  private turnAt = 0;
  private last = STILL;
  private chosenAt = -Infinity;

  private choose(
    now: Situation,
    { foe, chance, isBusy }: Bout,
    target: Foe | undefined,
    dangers: readonly Danger[],
  ): Spot {
    const { me, tick, dice, chart } = now;
    if (tick >= this.turnAt) {
      this.side = -this.side;
      this.turnAt = tick + MONSTERS.jinkTicks * dice.between(0.6, 1.6);
    }
    const center = chance ?? foe;
    const inward = toward(me, center);
    const across = { x: -inward.y * this.side, y: inward.x * this.side };
    const { radius, hearing } = foe.view;
    const listens = hearing !== null;
    const nearest = Math.max(radius + MONSTERS.nearest, hearing ? hearing.feels + 1 : 0);
    // It strikes where it last heard something, so that is no place to stay.
    const noise = hearing?.noise && !isBusy ? { x: hearing.noise.at[0], y: hearing.noise.at[1] } : null;
    const liked = Math.min(MONSTERS.standoff, (me.weapon?.range ?? 0) / 2) + (listens ? 1 : 0);
    const isMarked = (place: Spot) => dangers.some(({ covers }) => covers(place));
    const startsMarked = isMarked(me);

    const score = ({ direction, length }: { direction: Spot; length: number }) => {
      const place = ahead(me, direction, length);
      if (!canWalkTo(now, place)) return -Infinity;
      const distance = apart(place, center);
      const crosses = isMarked(place) || (!startsMarked && isMarked(ahead(me, direction, length / 2)));
      let value = -WEIGHTS.marked * Number(crosses) - perilAt(now, place, target, foe);
      value -= length * WEIGHTS.walk * (startsMarked ? 2 : 1) + Math.abs(distance - liked) * WEIGHTS.range;
      value -= Math.max(0, nearest - distance) * WEIGHTS.tooNear;
      value += dot(direction, across) * WEIGHTS.circle + dot(direction, this.last) * WEIGHTS.steady;
      value += chart.tiles.reach(place.x, place.y, direction.x, direction.y, ROOM, STOPS.walking) * WEIGHTS.room;
      const mark = chance ?? target ?? foe;
      if (hasShot(now, place, mark) && isInSight(now, place, mark)) value += WEIGHTS.keepsShot;
      if (listens && isBusy && isMuffled(now, place)) value += WEIGHTS.smoke;
      if (noise) value += Math.min(ROOM, apart(place, noise)) * WEIGHTS.offNoise;
      if (!chance) return value - dot(facingOf(foe.view), toward(foe, place)) * WEIGHTS.offFront;
      const squarely = SQUARELY[chance.from](dot(chance.facing, toward(chance, place)));
      return value + squarely * WEIGHTS.squarely + Number(isOpenTo(chance, place)) * WEIGHTS.openSide;
    };
    const lengths = startsMarked || (chance && !isOpenTo(chance, me)) ? ALL_STEPS : SHORT_STEPS;
    const steps = lengths.flatMap((length) => KEYS.map((direction) => ({ direction, length })));
    return best(steps, score)?.direction ?? STILL;
  }

  step(now: Situation, bout: Bout, target: Foe | undefined, dangers: readonly Danger[]): void {
    const { me, tick, hands } = now;
    const { foe, chance } = bout;
    if (tick - this.chosenAt >= REFLEXES.keysHeld)
      [this.last, this.chosenAt] = [this.choose(now, bout, target, dangers), tick];
    hands.move = this.last;
    if (!chance || isOpenTo(chance, me)) return;
    if (!foe.view.hearing) hands.press('sprint');
    if (chance.isNow && me.dodgeRecharge === 0 && hands.move !== STILL) hands.press('dodge');
  }
}
