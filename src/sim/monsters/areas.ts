import { STOPS } from '../../content/tiles.ts';
import { cosine, isInWedge, isWithin } from '../core/math.ts';
import type { TileMap } from '../space/tileMap.ts';
import type { World } from '../world.ts';
import { PHASE } from './components.ts';
import { cardOf } from './decks.ts';

/** A wedge from `(x, y)`; with an `arc` of 360, a circle. It ends at tiles with any of `stops`. */
export interface AttackArea {
  readonly x: number;
  readonly y: number;
  readonly directionX: number;
  readonly directionY: number;
  readonly reach: number;
  readonly arc: number;
  readonly stops: number;
}

/** The ground that a monster has marked, if it is winding up. */
export function markedArea(world: World, monster: number): AttackArea | null {
  const { CardPlay } = world;
  if (CardPlay.phase[monster] !== PHASE.windingUp || !world.Standing.has(monster)) return null;
  const { splash, reach, arc, lunge } = cardOf(world, monster);
  return {
    x: CardPlay.markX[monster],
    y: CardPlay.markY[monster],
    directionX: CardPlay.directionX[monster],
    directionY: CardPlay.directionY[monster],
    reach: splash ?? reach,
    arc: splash ? 360 : arc,
    // A lunge goes through whatever the monster can smash.
    stops: lunge && !splash ? STOPS.charge : STOPS.sight,
  };
}

export function areaCovers(tiles: TileMap, area: AttackArea, x: number, y: number): boolean {
  return (
    isWithin(x - area.x, y - area.y, area.reach) &&
    isInWedge(x - area.x, y - area.y, area.directionX, area.directionY, cosine(area.arc / 2)) &&
    tiles.isClear(area.x, area.y, x, y, area.stops)
  );
}
