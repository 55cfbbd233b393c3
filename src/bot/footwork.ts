import { SHOOTING } from '../content/rules.ts';
import { STOPS, TILE } from '../content/tiles.ts';
import { rayHit } from '../sim/space/tileMap.ts';
import { isBystanderInLine } from './bystanders.ts';
import { isInSight } from './clouds.ts';
import { ahead, apart, best, COMPASS, dot, type Spot, STILL, toward } from './geometry.ts';
import { hasShot } from './gunner.ts';
import { FIGHTING } from './habits.ts';
import { canWalkTo } from './legs.ts';
import { type Foe, hasGun, isHostile } from './memory.ts';
import { isGuardedAgainst } from './reading.ts';
import { effectOf, type Situation } from './situation.ts';
import { standoffOf } from './weapons.ts';

/** Each direction is judged by where this long a step would end. */
const STEP = 1.1;
const CLOSEST_THREATS = 8;
/** Backing away is safe with this much ground behind. */
const ROOM = 4;
/** It dodges when a blade or a monster is this near its edge. */
const CORNERED = 1.2;
const CIRCLE_TICKS = 3 * FIGHTING.strafeTicks;
const DIRECTIONS = [STILL, ...COMPASS];

/** What counts for or against a step. */
const WEIGHTS = {
  keepsShot: 3,
  /** For each tile from the gun's best range. Too far counts double, and too near half. */
  range: 0.45,
  otherGun: 1.2,
  gunWhileHiding: 3,
  /** For each tile nearer than is safe, as is `barrel`. */
  blade: 1.6,
  cover: 1.5,
  shield: 1.5,
  barrel: 1.5,
  water: 1.5,
  strafe: 1,
  /** For keeping on the same way. */
  steady: 0.5,
  room: 0.5,
} as const;

function isBehindCover({ chart }: Situation, place: Spot, shooter: Spot): boolean {
  const edge = ahead(place, toward(place, shooter), SHOOTING.coverDepth);
  const hit = rayHit();
  return (
    !chart.tiles.isClear(place.x, place.y, edge.x, edge.y, STOPS.walking, hit) &&
    chart.tiles.kinds[hit.index] === TILE.cover
  );
}

/** How bad a place is to stand in, for the guns that bear on it and the blades and barrels near it. */
export function perilAt(now: Situation, place: Spot, target: Foe | undefined, except?: Foe): number {
  const { chart, frame } = now;
  let peril = chart.tiles.kinds[chart.cellOf(place)] === TILE.water ? WEIGHTS.water : 0;
  for (const foe of now.threats.slice(0, CLOSEST_THREATS)) {
    if (foe === except || !isInSight(now, place, foe)) continue;
    if (hasGun(foe)) {
      peril += foe === target ? 0 : target ? WEIGHTS.otherGun : WEIGHTS.gunWhileHiding;
      if (isBehindCover(now, place, foe)) peril -= WEIGHTS.cover / now.threats.length;
    }
    const isClose = !hasGun(foe) || (foe.view.weapon?.pellets ?? 1) > 1;
    const gap = foe.view.monster ? FIGHTING.monsterGap : isClose ? FIGHTING.bladeGap : 0;
    peril += Math.max(0, gap - apart(place, foe)) * WEIGHTS.blade;
  }
  for (const prop of now.props) {
    const effect = effectOf(frame, prop);
    if (effect?.outlook.harmsSquad)
      peril += Math.max(0, effect.radius + FIGHTING.safetyMargin - apart(place, prop)) * WEIGHTS.barrel;
  }
  return peril;
}

/** Where to step in a fight: to the gun's range, across the enemy's fire, behind cover, away from blades. */
export class Footwork {
  private side = 1;
  private turnAt = 0;
  private last = STILL;

  /** Without a target, it only keeps out of harm's way. */
  step(now: Situation, target: Foe | undefined): void {
    const { me, tick, dice, hands, chart, threats } = now;
    // To get a bystander out of line it circles its target, and keeps on the same way for longer.
    const screened = target && isBystanderInLine(now, me, target) ? target : undefined;
    // An uneven rhythm is harder to lead.
    if (tick >= this.turnAt + (screened ? CIRCLE_TICKS : 0)) {
      this.side = -this.side;
      this.turnAt = tick + FIGHTING.strafeTicks * dice.between(0.6, 1.6);
    }
    const underFire = threats.find((foe) => hasGun(foe) && isInSight(now, me, foe));
    const chaser = threats.find((foe) => !hasGun(foe) && apart(me, foe) < FIGHTING.monsterGap);
    const facing = toward(me, screened ?? underFire ?? chaser ?? me);
    const across = { x: -facing.y * this.side, y: facing.x * this.side };
    const standoff = me.weapon ? standoffOf(me.weapon) : 0;

    const score = (direction: Spot) => {
      const place = ahead(me, direction, STEP);
      if (direction !== STILL && !canWalkTo(now, place)) return -Infinity;
      let value = dot(direction, across) * WEIGHTS.strafe - perilAt(now, place, target);
      value += (direction === STILL ? Number(!underFire && !screened) : dot(direction, this.last)) * WEIGHTS.steady;
      if (chaser && direction !== STILL)
        value += chart.tiles.reach(me.x, me.y, direction.x, direction.y, ROOM, STOPS.walking) * WEIGHTS.room - 1;
      if (!target) return value;
      if (isGuardedAgainst(target.view, place)) value -= WEIGHTS.shield;
      const tooFar = apart(place, target) - standoff;
      value -= (tooFar > 0 ? tooFar * 2 : isHostile(target) ? -tooFar / 2 : 0) * WEIGHTS.range;
      return value + (hasShot(now, place, target) ? WEIGHTS.keepsShot : 0);
    };
    hands.move = this.last = best(DIRECTIONS, score) ?? STILL;
    const cornered = chaser && apart(me, chaser) < chaser.view.radius + CORNERED;
    if (cornered && hands.move !== STILL && me.dodgeRecharge === 0) hands.press('dodge');
  }
}
