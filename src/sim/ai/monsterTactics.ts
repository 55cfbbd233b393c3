// How a monster plays its cards: when it draws, how it closes in, and what it does when it cannot.

import { MAULING, TACTICS } from '../../content/rules.ts';
import { STOPS } from '../../content/tiles.ts';
import { toTicks } from '../../content/vocabulary.ts';
import { placeAhead } from '../body/stride.ts';
import { NOBODY, query, resolveStanding } from '../core/entities.ts';
import { length } from '../core/math.ts';
import { forEachInBudget } from '../core/work.ts';
import { PHASE } from '../monsters/components.ts';
import { tryCharge, tryLeap } from '../monsters/dashes.ts';
import { cardOf, deckOf, drawCard, enterPhase, isBadlyHurt, reaches } from '../monsters/decks.ts';
import { windUp } from '../monsters/monsterAttack.ts';
import { isBehindSmoke } from '../space/clouds.ts';
import { bodiesExposedTo, distanceBetween } from '../space/neighbors.ts';
import { canReach, carryOn, halt, headFor, headForNearest, isUnderWay, maySearch } from '../space/routes.ts';
import { brawlTargetOf } from '../status/aggression.ts';
import { holdsGrudge, isBlinded, isHelpless } from '../status/statuses.ts';
import type { World } from '../world.ts';
import { MODE, MOOD } from './components.ts';
import { hasReacted, sawFoeWithin } from './knowledge.ts';
import { backOff, hide, isHidden } from './maneuvers.ts';
import { RUN, setMode } from './modes.ts';
import { tryReaction } from './reactions.ts';
import { ALL_AROUND, seesUnit } from './sight.ts';

/** The room that it leaves between itself and its foe, for each type of card. */
const GAP = { move: 0.6, attack: 0.1 };

/** The foe that it has noticed and not yet forgotten. */
function quarryOf(world: World, monster: number): number {
  const { Senses } = world;
  if (Senses.mood[monster] !== MOOD.alert || !hasReacted(world, monster)) return NOBODY;
  if (isBlinded(world, monster) && !holdsGrudge(world, monster)) return NOBODY;
  const inMind = sawFoeWithin(world, monster, MAULING.memoryTicks) || brawlTargetOf(world, monster) !== NOBODY;
  return inMind ? resolveStanding(world, Senses.target[monster]) : NOBODY;
}

/** Those that a card can pick from: whoever is in sight in its quarry's faction. */
function targetsOf(world: World, monster: number, quarry: number): number[] {
  const { Position, Faction } = world;
  if (holdsGrudge(world, monster)) return [quarry];
  const inSight = bodiesExposedTo(
    world,
    Position.x[monster],
    Position.y[monster],
    world.Eyes.range[monster],
    STOPS.sight,
  );
  const foes = [...inSight].filter(
    (body) =>
      body !== monster &&
      world.Standing.has(body) &&
      Faction.index[body] === Faction.index[quarry] &&
      !isBehindSmoke(world, Position.x[monster], Position.y[monster], Position.x[body], Position.y[body]),
  );
  return foes.length > 0 ? foes : [quarry];
}

/** Null with nothing to fight. For one that hunts by sound, a noise will do, and then there are none. */
function foesKnownTo(world: World, monster: number): number[] | null {
  const { Senses } = world;
  const quarry = quarryOf(world, monster);
  if (!world.HuntsBySound.has(monster)) return quarry === NOBODY ? null : targetsOf(world, monster, quarry);
  if (quarry !== NOBODY && (Senses.sees[monster] || brawlTargetOf(world, monster) !== NOBODY)) return [quarry];
  return Senses.mood[monster] === MOOD.alert && world.tick - Senses.knownAt[monster] < MAULING.memoryTicks ? [] : null;
}

/** Whether a gap too narrow for it, or low cover, keeps its shortest attack from the foe that it knows of. */
function isShutOut(world: World, monster: number): boolean {
  const shortest = Math.min(...deckOf(world, monster).map((card) => (card.type === 'attack' ? card.reach : Infinity)));
  return (
    world.Dashes.has(monster) &&
    !canReach(world, monster, world.Senses.knownX[monster], world.Senses.knownY[monster], Math.max(1, shortest - 0.3))
  );
}

const distanceToKnown = ({ Senses, Position }: World, monster: number) =>
  length(Senses.knownX[monster] - Position.x[monster], Senses.knownY[monster] - Position.y[monster]);

/**
 * Where it believes the card's target to be. It strikes where one who does not read the ground will be
 * in `leadTicks`; a survivor is marked where it stands, unless the card leads and the survivor moves evenly.
 */
function markOf(world: World, monster: number, leadTicks = 0): { x: number; y: number; seen: boolean } {
  const { Position, Senses, Velocity } = world;
  const target = resolveStanding(world, world.Deck.target[monster]);
  const range = world.HuntsBySound.has(monster) && !world.Deck.isReaction[monster] ? undefined : Infinity;
  if (target !== NOBODY && seesUnit(world, monster, target, ALL_AROUND, range)) {
    if (world.Stride.has(target) && leadTicks > 0 && cardOf(world, monster).leads) {
      const [x, y] = placeAhead(world, target, leadTicks / MAULING.lead, monster);
      if (world.tiles.isClear(Position.x[target], Position.y[target], x, y, STOPS.walking)) return { x, y, seen: true };
    }
    const lead = world.Survivor.has(target) ? 0 : leadTicks;
    return {
      x: Position.x[target] + Velocity.x[target] * lead,
      y: Position.y[target] + Velocity.y[target] * lead,
      seen: true,
    };
  }
  return { x: Senses.knownX[monster], y: Senses.knownY[monster], seen: Senses.sees[monster] === 1 };
}

function playCard(world: World, monster: number): void {
  const { Deck, Position, tick } = world;
  const card = cardOf(world, monster);
  const holds = world.Stationary.has(monster);
  const { x, y, seen } = markOf(
    world,
    monster,
    card.type === 'attack' ? toTicks(card.windupSeconds) * MAULING.lead : 0,
  );
  const distance = length(x - Position.x[monster], y - Position.y[monster]);
  if (card.type === 'move') {
    // A dash must be over by the next turn. Until then, or failing that, it stalks.
    const spare = Deck.nextDrawAt[monster] - tick - MAULING.dashWindupTicks - 2;
    if (holds) enterPhase(world, monster, PHASE.idle);
    else if (card.style === 'charge' && spare > MAULING.chargeTicks) tryCharge(world, monster, x, y);
    else if (card.style === 'leap' && spare > MAULING.leapTicks) tryLeap(world, monster, x, y);
    return;
  }
  const spare = Deck.nextDrawAt[monster] - tick - toTicks(card.windupSeconds) - 1;
  const range = spare > 0 ? card.reach * (card.splash ? 1 : MAULING.closeEnough) : card.reach + MAULING.nearMiss;
  const aimed =
    seen ||
    isBlinded(world, monster) ||
    (world.HuntsBySound.has(monster) &&
      world.tiles.isClear(Position.x[monster], Position.y[monster], x, y, STOPS.sight)) ||
    (card.lunge && world.tiles.isClear(Position.x[monster], Position.y[monster], x, y, STOPS.charge));
  if (holds || Deck.isReaction[monster] || (spare >= 0 && aimed && distance <= range)) windUp(world, monster, x, y);
}

function takeTurn(world: World, monster: number): void {
  const { Deck, CardPlay } = world;
  if (CardPlay.phase[monster] > PHASE.moving) return;
  const helpless = isHelpless(world, monster);
  const isDue = world.tick >= Deck.nextDrawAt[monster];
  if (helpless || isDue) enterPhase(world, monster, PHASE.idle);
  if (helpless) return;
  const foes = isDue && deckOf(world, monster).length > 0 ? foesKnownTo(world, monster) : null;
  const isFree = CardPlay.phase[monster] === PHASE.idle && Deck.nextDrawAt[monster] > 0;
  if (!(isFree && tryReaction(world, monster, foes)) && foes) {
    const mustReach = isShutOut(world, monster) ? distanceToKnown(world, monster) : 0;
    drawCard(world, monster, foes, mustReach);
  }
  if (CardPlay.phase[monster] === PHASE.moving) playCard(world, monster);
}

/** Draws a card each turn, and starts its attack or dash as soon as the target is within its reach. */
export function monsterTurnSystem(world: World): void {
  const { Deck, CardPlay, Senses, Standing } = world;
  forEachInBudget(world, query(world, [Deck, CardPlay, Senses, Standing]), takeTurn);
}

/**
 * Shut out, it strikes from where it is if a card reaches; else it gets out of sight. With nowhere to hide, it tramples
 * low cover from then on, and gets into range if it can.
 */
function answerGap(world: World, monster: number): void {
  const { Senses, Position, Mind, tiles } = world;
  const strikesFrom = (x: number, y: number) =>
    deckOf(world, monster).some((card) =>
      reaches(card, length(Senses.knownX[monster] - x, Senses.knownY[monster] - y)),
    ) && tiles.isClear(x, y, Senses.knownX[monster], Senses.knownY[monster], STOPS.sight);
  if (Mind.mode[monster] === MODE.hiding && isUnderWay(world, monster)) return carryOn(world, monster);
  const x = Position.x[monster];
  const y = Position.y[monster];
  halt(world, monster);
  setMode(world, monster, MODE.hiding, RUN);
  if (isHidden(world, monster, x, y) || (strikesFrom(x, y) && !isBadlyHurt(world, monster))) return;
  if (!maySearch(world, monster) || hide(world, monster, TACTICS.withdrawWalk)) return;
  world.Smashes.allBut[monster] = STOPS.rampage;
  headForNearest(world, monster, TACTICS.withdrawWalk, strikesFrom);
}

/** Says whether the monster's cards, or a gap, have decided where it goes. */
export function moveMonster(world: World, monster: number): boolean {
  const { Deck, CardPlay, Senses, Solid } = world;
  if (CardPlay.phase[monster] > PHASE.moving) return true;
  const aware = Senses.mood[monster] === MOOD.alert && world.tick - Senses.knownAt[monster] < MAULING.memoryTicks;
  if (aware && isShutOut(world, monster)) {
    answerGap(world, monster);
    return true;
  }
  if (!Senses.sees[monster]) return false;
  setMode(world, monster, MODE.fighting, 1);
  const target = resolveStanding(world, Deck.target[monster]);
  const { x, y } = markOf(world, monster);
  const card = CardPlay.phase[monster] === PHASE.idle ? null : cardOf(world, monster);
  const room = target
    ? distanceBetween(world, monster, target) - Solid.radius[monster] - Solid.radius[target]
    : Infinity;
  if (card?.type === 'move' && card.style === 'retreat') {
    if (distanceToKnown(world, monster) > MAULING.retreatRange || !backOff(world, monster)) halt(world, monster);
  } else if (!card || room < GAP[card.type]) halt(world, monster);
  else headFor(world, monster, x, y);
  return true;
}
