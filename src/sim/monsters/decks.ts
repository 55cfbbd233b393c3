import { MAULING } from '../../content/rules.ts';
import { TICKS_PER_TURN } from '../../content/vocabulary.ts';
import { healthShare } from '../body/health.ts';
import { queueEffectsOn } from '../core/effectQueue.ts';
import { emit, idOf, query, referenceTo } from '../core/entities.ts';
import { requestSpawn } from '../core/requests.ts';
import { announce, type Card, specOf } from '../core/units.ts';
import { spend } from '../core/work.ts';
import { distanceBetween } from '../space/neighbors.ts';
import type { World } from '../world.ts';
import { PHASE } from './components.ts';

export const deckOf = (world: World, monster: number): readonly Card[] =>
  specOf(world, monster).decks[world.Deck.which[monster]] ?? [];

/** This turn's card. Only for a monster that has drawn one. */
export const cardOf = (world: World, monster: number): Card => deckOf(world, monster)[world.Deck.card[monster]];

/** Whether a card strikes that far without the monster moving. */
export const reaches = (card: Card, distance: number): boolean =>
  card.type === 'attack' && !card.lunge && card.reach >= distance;

export const isBadlyHurt = (world: World, monster: number): boolean => healthShare(world, monster) < MAULING.badlyHurt;

export function enterPhase({ CardPlay, tick }: World, monster: number, phase: number, ticks = 0): void {
  CardPlay.phase[monster] = phase;
  CardPlay.beganAt[monster] = tick;
  CardPlay.endsAt[monster] = tick + ticks;
}

function changeDeckIfBadlyHurt(world: World, monster: number): void {
  if (world.Deck.which[monster] + 1 >= specOf(world, monster).decks.length || !isBadlyHurt(world, monster)) return;
  world.Deck.which[monster]++;
  world.Deck.pile[monster] = [];
  announce(world, monster, 'enraged');
}

/** Takes a random card of those left, which is the same as drawing from a shuffled pile. */
function takeCard(world: World, monster: number, mustReach: number): number {
  const deck = deckOf(world, monster);
  const useless = (index: number) => mustReach > 0 && !reaches(deck[index], mustReach);
  const left = world.Deck.pile[monster];
  const pile = left.every(useless) ? [...deck.keys()] : left;
  const card = world.dice.pick(pile.every(useless) ? pile : pile.filter((index) => !useless(index)));
  world.Deck.pile[monster] = pile.filter((index) => index !== card);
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

/**
 * Starts a monster's turn. `foes` are those that it knows of, and must not be empty. Kept from them by a gap, it gives
 * their distance as `mustReach`, and passes over the cards that fall short.
 */
export function drawCard(world: World, monster: number, foes: readonly number[], mustReach = 0): void {
  const { Deck, tick } = world;
  changeDeckIfBadlyHurt(world, monster);
  Deck.card[monster] = takeCard(world, monster, mustReach);
  Deck.drawnAt[monster] = tick;
  Deck.nextDrawAt[monster] = tick + TICKS_PER_TURN;
  const card = cardOf(world, monster);
  Deck.target[monster] = referenceTo(world, pickTarget(world, monster, card.target, foes));
  enterPhase(world, monster, PHASE.moving);
  emit(world, { type: 'card', unit: idOf(world, monster), card: card.name });
  if (card.spawn) hatch(world, monster, card.spawn);
  if (card.effects && card.type === 'move') queueEffectsOn(world, card.effects, monster, monster);
}
