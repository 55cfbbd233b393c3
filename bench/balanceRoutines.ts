// Lazy ways to fight a monster, which take no notice of its cards.
import { ahead, apart, best, type Spot, STILL, toward } from '../src/bot/geometry.ts';
import { STOPS } from '../src/content/tiles.ts';
import type { Driver } from './balancePlay.ts';

const EVERYWHERE = { left: -Infinity, top: -Infinity, right: Infinity, bottom: Infinity };
/** Each walks toward the monster until it is in plain view this near, and only then begins. */
const BEGINS_AT = 10;
const CIRCLE = { radius: 8, pull: 0.4 };
const WALKS_UP_TO = 4;
const FOUR = ['gunner', 'scout', 'medic', 'breacher'];

interface Routine {
  readonly name: string;
  /** Who plays it on open ground. */
  readonly squad: readonly string[];
  /** `center` is where the monster stood when the routine began. Null has the survivor find its way to the monster. */
  move(me: Spot, monster: Spot, center: Spot): Spot | null;
}

function around(center: Spot, me: Spot, radius: number): Spot {
  const out = toward(center, me);
  return ahead({ x: -out.y, y: out.x }, out, (radius - apart(me, center)) * CIRCLE.pull);
}

export const ROUTINES = {
  stand: { name: 'Stand and hold the trigger', squad: FOUR, move: () => STILL },
  circle: {
    name: 'Walk a fixed circle',
    squad: ['player'],
    move: (me, _, center) => around(center, me, CIRCLE.radius),
  },
  orbit: { name: 'Circle the monster', squad: FOUR, move: (me, monster) => around(monster, me, WALKS_UP_TO) },
  walkUp: {
    name: 'Walk up and shoot',
    squad: FOUR,
    move: (me, monster) => (apart(me, monster) > WALKS_UP_TO ? null : STILL),
  },
} satisfies Record<string, Routine>;

export type RoutineId = keyof typeof ROUTINES;

/** It shoots the monster whenever that is in line, and otherwise the nearest enemy that is. */
export function lazyDriver({ move }: Routine): Driver {
  let center: Spot | undefined;
  return {
    decide(frame) {
      const me = frame.tick % 6 === 0 ? frame.unit(frame.steered) : undefined;
      if (!me) return null;
      const enemies = frame.unitsIn(EVERYWHERE).filter(({ side, down }) => side === 'enemy' && !down);
      const monster = enemies.find((enemy) => enemy.monster);
      if (!monster) return null;
      const isInLine = ({ x, y }: Spot) => frame.tiles.isClear(me.x, me.y, x, y, STOPS.sight);
      if (isInLine(monster) && apart(me, monster) < BEGINS_AT) center ??= monster;
      const target = isInLine(monster) ? monster : best(enemies.filter(isInLine), (enemy) => -apart(me, enemy));
      const way = center && move(me, monster, center);
      return {
        aim: [(target ?? monster).x, (target ?? monster).y],
        fire: target !== undefined && (me.weapon?.automatic || frame.tick % 12 === 0),
        move: way ? [way.x, way.y] : [0, 0],
        ...(!way && frame.tick % 30 === 0 && { goTo: [monster.x, monster.y] }),
        ...(way === STILL && { order: 'follow' }),
      };
    },
  };
}
