import { MAULING } from '../../content/rules.ts';
import { STOPS } from '../../content/tiles.ts';
import { toTicks } from '../../content/vocabulary.ts';
import { face } from '../body/walking.ts';
import { queueEffects } from '../core/effectQueue.ts';
import { emit, idOf, query } from '../core/entities.ts';
import { length } from '../core/math.ts';
import { requestSpawn } from '../core/requests.ts';
import { forEachInBudget } from '../core/work.ts';
import { shove } from '../space/movement.ts';
import { bodiesExposedTo } from '../space/neighbors.ts';
import { makeNoise } from '../space/noise.ts';
import { canHarm } from '../status/aggression.ts';
import { isHelpless, wasKnockedDownAt } from '../status/statuses.ts';
import type { World } from '../world.ts';
import { type AttackArea, areaCovers, markedArea } from './areas.ts';
import { PHASE } from './components.ts';
import { cardOf, enterPhase, leaveOpening } from './decks.ts';
import { maul } from './mauling.ts';

/** How far short of a wall something thrown at it lands. */
const WALL_GAP = 0.4;

/** Turns a monster toward a place, and fixes that as the way that its card goes. */
export function commitToward(world: World, monster: number, x: number, y: number): void {
  face(world, monster, x, y);
  world.CardPlay.directionX[monster] = world.Facing.x[monster];
  world.CardPlay.directionY[monster] = world.Facing.y[monster];
}

/** Marks the card's area toward a place. From here on the area does not move. */
export function windUp(world: World, monster: number, x: number, y: number): void {
  const { CardPlay, Position, Facing, tiles } = world;
  const card = cardOf(world, monster);
  const fromX = Position.x[monster];
  const fromY = Position.y[monster];
  commitToward(world, monster, x, y);
  let thrown = 0;
  if (card.splash) {
    const wanted = Math.min(card.reach, length(x - fromX, y - fromY));
    const open = tiles.reach(fromX, fromY, Facing.x[monster], Facing.y[monster], wanted, STOPS.sight);
    thrown = open < wanted ? Math.max(0, open - WALL_GAP) : wanted;
  }
  CardPlay.markX[monster] = fromX + Facing.x[monster] * thrown;
  CardPlay.markY[monster] = fromY + Facing.y[monster] * thrown;
  enterPhase(world, monster, PHASE.windingUp, toTicks(card.windupSeconds));
}

function strike(world: World, monster: number, area: AttackArea): void {
  const { Position, Deck } = world;
  const card = cardOf(world, monster);
  emit(world, { type: 'strike', unit: idOf(world, monster), at: [area.x, area.y] });
  if (!world.HuntsBySound.has(monster)) makeNoise(world, area.x, area.y, MAULING.noise);
  const victims = [];
  for (const body of bodiesExposedTo(world, area.x, area.y, area.reach, area.stops)) {
    if (!areaCovers(world.tiles, area, Position.x[body], Position.y[body])) continue;
    if (world.Fragile.has(body)) shove(world, body, area.x, area.y, MAULING.propShove);
    // Passing over whoever was already down keeps knock-downs from chaining.
    else if (canHarm(world, monster, body) && !wasKnockedDownAt(world, body, Deck.drawnAt[monster])) {
      if (maul(world, monster, body, card)) victims.push(body);
    }
  }
  if (card.effects) {
    // The middle of a circle, or of a wedge as far as it is open.
    const open = world.tiles.reach(area.x, area.y, area.directionX, area.directionY, area.reach, STOPS.gas);
    const along = area.arc < 360 ? open / 2 : 0;
    queueEffects(
      world,
      card.effects,
      victims,
      area.x + area.directionX * along,
      area.y + area.directionY * along,
      monster,
    );
  }
  if (card.throws) requestSpawn(world, card.throws, area.x, area.y, monster);
  if (card.chains) Deck.nextDrawAt[monster] = world.tick + MAULING.chainTicks;
  leaveOpening(world, monster, card);
}

function strikeIfDue(world: World, monster: number): void {
  const area = markedArea(world, monster);
  if (!area) return;
  const interrupted = isHelpless(world, monster);
  if (!interrupted && world.tick < world.CardPlay.endsAt[monster]) return;
  enterPhase(world, monster, PHASE.idle);
  if (!interrupted) strike(world, monster, area);
}

export function monsterAttackSystem(world: World): void {
  const { Deck, CardPlay, Standing } = world;
  forEachInBudget(world, query(world, [Deck, CardPlay, Standing]), strikeIfDue);
}
