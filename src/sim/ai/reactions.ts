// The cards that a monster plays out of turn.

import { ASPECT, MAULING } from '../../content/rules.ts';
import type { ReactionData } from '../../content/schema.ts';
import { NOBODY, resolveStanding } from '../core/entities.ts';
import { specOf } from '../core/units.ts';
import { canPlay, drawReaction } from '../monsters/decks.ts';
import { distanceBetween } from '../space/neighbors.ts';
import { canHarm } from '../status/aggression.ts';
import { isHelpless } from '../status/statuses.ts';
import type { World } from '../world.ts';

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

function punishStanding(world: World, monster: number, foes: readonly number[]): boolean {
  const { Stride, tick } = world;
  const still = foes.filter(
    (foe) => Stride.has(foe) && tick - Stride.stillSince[foe] >= MAULING.stillTicks && !isHelpless(world, foe),
  );
  const [longest] = still.sort((a, b) => Stride.stillSince[a] - Stride.stillSince[b]);
  return longest !== undefined && react(world, monster, 'still', longest);
}

/** Says whether the monster has drawn a reaction. It looks for someone who stands still only when a card is due. */
export function tryReaction(world: World, monster: number, foesIfDue: readonly number[]): boolean {
  if (!world.Reacts.has(monster) || world.tick < world.Reacts.readyAt[monster]) return false;
  return punishStanding(world, monster, foesIfDue) || answerHits(world, monster);
}
