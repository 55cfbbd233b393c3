import { MAULING } from '../../content/rules.ts';
import { ASPECTS, TICKS_PER_TURN, toTicks, ZONES } from '../../content/vocabulary.ts';
import { healthShare } from '../body/health.ts';
import { worstIn } from '../body/wounds.ts';
import { queueEffectsOn } from '../core/effectQueue.ts';
import { attach, detach, emit, idOf, NOBODY, query, referenceTo } from '../core/entities.ts';
import { requestSpawn } from '../core/requests.ts';
import { announce, type Card, specOf } from '../core/units.ts';
import { spend } from '../core/work.ts';
import { distanceBetween } from '../space/neighbors.ts';
import type { World } from '../world.ts';
import { PHASE } from './components.ts';

const wholeDeckOf = (world: World, monster: number): readonly Card[] =>
  specOf(world, monster).decks[world.Deck.which[monster]] ?? [];

/** A card is out of the deck once the part that it needs is broken. */
export const canPlay = (world: World, monster: number, { needs }: Card): boolean =>
  !needs || worstIn(world, monster, needs) !== 'severe';

export const deckOf = (world: World, monster: number): readonly Card[] =>
  wholeDeckOf(world, monster).filter((card) => canPlay(world, monster, card));

/** This turn's card. Only for a monster that has drawn one. */
export const cardOf = (world: World, monster: number): Card =>
  (world.Deck.isReaction[monster] ? specOf(world, monster).reactionCards : wholeDeckOf(world, monster))[
    world.Deck.card[monster]
  ];

/** The card that it will draw next, unless something comes between. */
export function nextCardOf(world: World, monster: number): Card | undefined {
  const card = wholeDeckOf(world, monster)[world.Deck.next[monster] - 1];
  return card && canPlay(world, monster, card) && !isDueForHurtDeck(world, monster) ? card : undefined;
}

/** Whether a card strikes that far without the monster moving. */
export const reaches = (card: Card, distance: number): boolean =>
  card.type === 'attack' && !card.lunge && card.reach >= distance;

export const isBadlyHurt = (world: World, monster: number): boolean => healthShare(world, monster) < MAULING.badlyHurt;

export function enterPhase({ CardPlay, tick }: World, monster: number, phase: number, ticks = 0): void {
  CardPlay.phase[monster] = phase;
  CardPlay.beganAt[monster] = tick;
  CardPlay.endsAt[monster] = tick + ticks;
}

/** A hurt deck with nothing left to play is never taken up. */
function isDueForHurtDeck(world: World, monster: number): boolean {
  const hurtDeck = specOf(world, monster).decks[world.Deck.which[monster] + 1];
  return (
    hurtDeck !== undefined && isBadlyHurt(world, monster) && hurtDeck.some((card) => canPlay(world, monster, card))
  );
}

function changeDeckIfBadlyHurt(world: World, monster: number): void {
  if (!isDueForHurtDeck(world, monster)) return;
  world.Deck.which[monster]++;
  world.Deck.pile[monster] = [];
  world.Deck.next[monster] = 0;
  announce(world, monster, 'enraged');
}

/** The cards that it could draw: those left in its pile that it can use, or else all such after a reshuffle. */
function choicesOf(world: World, monster: number, mustReach: number) {
  const deck = wholeDeckOf(world, monster);
  const isWhole = (index: number) => canPlay(world, monster, deck[index]);
  const isUseful = (index: number) => isWhole(index) && (mustReach === 0 || reaches(deck[index], mustReach));
  const left = world.Deck.pile[monster];
  const pile = left.some(isUseful) ? left : [...deck.keys()];
  return { pile, choices: pile.filter(pile.some(isUseful) ? isUseful : isWhole) };
}

/** Takes a random card of those left, which is the same as drawing from a shuffled pile, and picks the one after it. */
function takeCard(world: World, monster: number, mustReach: number): number {
  const { Deck, dice } = world;
  const { pile, choices } = choicesOf(world, monster, mustReach);
  const card = choices.includes(Deck.next[monster] - 1) ? Deck.next[monster] - 1 : dice.pick(choices);
  Deck.pile[monster] = pile.filter((index) => index !== card);
  Deck.next[monster] = dice.pick(choicesOf(world, monster, mustReach).choices) + 1;
  return card;
}

function pickTarget(world: World, monster: number, rule: Card['target'], foes: readonly number[]): number {
  if (rule === 'random') return world.dice.pick(foes);
  const health = (foe: number) => healthShare(world, foe);
  const sign = { nearest: 0, 'most wounded': 1, healthiest: -1 }[rule];
  const rank = (a: number, b: number) =>
    sign * (health(a) - health(b)) || distanceBetween(world, monster, a) - distanceBetween(world, monster, b) || a - b;
  return foes.reduce((best, foe) => (rank(foe, best) < 0 ? foe : best));
}

function hatch(world: World, monster: number, { kind, count, max }: NonNullable<Card['spawn']>): void {
  const mother = referenceTo(world, monster);
  const broods = query(world, [world.Brood, world.Standing]);
  const alive = broods.filter((unit) => world.Brood.mother[unit] === mother).length;
  spend(world, broods.length);
  for (let born = alive; born < Math.min(max, alive + count); born++)
    requestSpawn(world, kind, world.Position.x[monster], world.Position.y[monster], monster);
}

/** Has a monster stand open, if its card says so. */
export function leaveOpening(world: World, monster: number, { opening }: Card): void {
  if (!opening) return;
  attach(world, monster, world.Opening);
  world.Opening.zone[monster] = ZONES.indexOf(opening.zone);
  world.Opening.from[monster] = ASPECTS.indexOf(opening.from);
  enterPhase(world, monster, PHASE.recovering, toTicks(opening.seconds));
}

function startTurn(world: World, monster: number, target: (card: Card) => number): void {
  const { Deck, tick } = world;
  const card = cardOf(world, monster);
  Deck.drawnAt[monster] = tick;
  Deck.nextDrawAt[monster] = tick + TICKS_PER_TURN;
  Deck.target[monster] = referenceTo(world, target(card));
  enterPhase(world, monster, PHASE.moving);
  emit(world, { type: 'card', unit: idOf(world, monster), card: card.name });
  if (card.spawn) hatch(world, monster, card.spawn);
  if (card.type !== 'move') return;
  if (card.effects) queueEffectsOn(world, card.effects, monster, monster);
  leaveOpening(world, monster, card);
}

/**
 * Starts a monster's turn. `foes` are those that it knows of; with none, it goes for a place. Kept from them by a gap, it
 * gives their distance as `mustReach`, and passes over the cards that fall short.
 */
export function drawCard(world: World, monster: number, foes: readonly number[], mustReach = 0): void {
  changeDeckIfBadlyHurt(world, monster);
  world.Deck.card[monster] = takeCard(world, monster, mustReach);
  world.Deck.isReaction[monster] = 0;
  startTurn(world, monster, (card) => (foes.length > 0 ? pickTarget(world, monster, card.target, foes) : NOBODY));
}

/** Starts a turn with one of a monster's reactions. */
export function drawReaction(world: World, monster: number, index: number, target: number): void {
  world.Deck.card[monster] = index;
  world.Deck.isReaction[monster] = 1;
  startTurn(world, monster, () => target);
}

/** About the monsters that stand open. */
export function openingSystem(world: World): void {
  const { Opening, CardPlay } = world;
  for (const monster of query(world, [Opening, CardPlay])) {
    if (CardPlay.phase[monster] === PHASE.recovering && world.tick < CardPlay.endsAt[monster]) continue;
    detach(world, monster, Opening);
    if (CardPlay.phase[monster] === PHASE.recovering) enterPhase(world, monster, PHASE.idle);
  }
}
