// The cards that a monster plays out of turn.

import { ASPECT, MAULING } from '../../content/rules.ts';
import type { ReactionData } from '../../content/schema.ts';
import { NOBODY, query, resolveStanding } from '../core/entities.ts';
import { specOf } from '../core/units.ts';
import { spend } from '../core/work.ts';
import { canPlay, drawReaction } from '../monsters/decks.ts';
import { distanceBetween } from '../space/neighbors.ts';
import { canHarm } from '../status/aggression.ts';
import { isHelpless } from '../status/statuses.ts';
import { heldWeapon } from '../weapons/loadout.ts';
import type { World } from '../world.ts';
import { hearsNoise } from './hearing.ts';

/** Long enough to span a reload. */
const STILL_FIRING = 150;

function isBehind(world: World, monster: number, other: number): boolean {
  const { Position, Facing } = world;
  const ahead =
    (Position.x[other] - Position.x[monster]) * Facing.x[monster] +
    (Position.y[other] - Position.y[monster]) * Facing.y[monster];
  return ahead <= ASPECT.rearFrom * distanceBetween(world, monster, other);
}

/** Says whether it has such a card, and one that would reach. */
function react(world: World, monster: number, on: ReactionData['on'], target: number): boolean {
  const distance = target === NOBODY ? 0 : distanceBetween(world, monster, target);
  const choices = specOf(world, monster).reactionCards.flatMap((card, index) =>
    card.on === on && canPlay(world, monster, card) && (card.type === 'move' || distance <= card.reach) ? index : [],
  );
  if (choices.length === 0) return false;
  world.Reacts.hp[monster] = world.Health.hp[monster];
  world.Reacts.readyAt[monster] = world.tick + MAULING.reactionEvery;
  drawReaction(world, monster, world.dice.pick(choices), target);
  return true;
}

function answerHits(world: World, monster: number): boolean {
  const { Health, Reacts } = world;
  Reacts.hp[monster] = Math.max(Reacts.hp[monster], Health.hp[monster]);
  if (Reacts.hp[monster] - Health.hp[monster] < Health.max[monster] * MAULING.reactionShare) return false;
  // One that hunts by sound does not know who hit it.
  const attacker = world.HuntsBySound.has(monster) ? NOBODY : resolveStanding(world, Health.lastHitBy[monster]);
  if (attacker !== NOBODY && !canHarm(world, monster, attacker)) return false;
  const isFromBehind = attacker !== NOBODY && isBehind(world, monster, attacker);
  return (isFromBehind && react(world, monster, 'behind', attacker)) || react(world, monster, 'hit', attacker);
}

/** One that hunts by sound can place only those who keep on firing. */
function foesHeard(world: World, monster: number): number[] {
  const { Position, Weapons, Stride, Standing } = world;
  const isHeard = (unit: number) =>
    world.tick - Weapons.readyAt[unit] < STILL_FIRING &&
    Weapons.readyAt[unit] > 0 &&
    canHarm(world, monster, unit) &&
    hearsNoise(world, monster, Position.x[unit], Position.y[unit], heldWeapon(world, unit).noise);
  const survivors = query(world, [Stride, Standing]);
  spend(world, survivors.length);
  return [...survivors.filter(isHeard)];
}

/** Goes for whoever has stood still, or moved evenly, for longest. */
function punishHabit(world: World, monster: number, foes: readonly number[]): boolean {
  const { Stride, tick } = world;
  const habits = [
    ['still', Stride.stillSince, MAULING.stillTicks],
    ['even', Stride.evenSince, MAULING.evenTicks],
  ] as const;
  return habits.some(([on, since, ticks]) => {
    // A player's habit comes before a mate's, and is punished on every turn.
    const isDue = (foe: number) => world.PlayerControlled.has(foe) || tick >= world.Reacts.readyAt[monster];
    const guilty = foes.filter(
      (foe) => Stride.has(foe) && tick - since[foe] >= ticks && isDue(foe) && !isHelpless(world, foe),
    );
    const rank = (foe: number) => (world.PlayerControlled.has(foe) ? -1 : since[foe]);
    return guilty.length > 0 && react(world, monster, on, guilty.sort((a, b) => rank(a) - rank(b))[0]);
  });
}

/** Says whether the monster has drawn a reaction. It looks for habits only when a card is due, and then has `foes`. */
export function tryReaction(world: World, monster: number, foes: readonly number[] | null): boolean {
  if (!world.Reacts.has(monster)) return false;
  const known = foes && world.HuntsBySound.has(monster) ? [...foes, ...foesHeard(world, monster)] : foes;
  return (
    punishHabit(world, monster, known ?? []) ||
    (world.tick >= world.Reacts.readyAt[monster] && answerHits(world, monster))
  );
}
