import { ENEMY } from '../core/components.ts';
import { NOBODY, resolveStanding } from '../core/entities.ts';
import { specOf } from '../core/units.ts';
import { halt } from '../space/routes.ts';
import { isHelpless } from '../status/statuses.ts';
import type { World } from '../world.ts';
import { MODE, MOOD } from './components.ts';
import { considerThrow } from './grenadier.ts';
import { fleeHazards } from './hazards.ts';
import { hasReacted } from './knowledge.ts';
import { setMode } from './modes.ts';
import { moveMonster } from './monsterTactics.ts';
import { investigate, keepRoutine } from './routine.ts';
import { fightSoldier, keepManeuvering } from './soldierTactics.ts';
import { forEachThinker } from './thinking.ts';

/** Where an enemy goes. A stun comes first, then a live grenade, then whatever foe it has chosen. */
function decide(world: World, unit: number): void {
  const { Senses } = world;
  const { monster, ai } = specOf(world, unit);
  if (isHelpless(world, unit) || fleeHazards(world, unit)) return;
  if (Senses.mood[unit] === MOOD.calm) {
    world.Mind.watching[unit] = 0;
    return keepRoutine(world, unit);
  }
  if (!monster) considerThrow(world, unit);
  if (monster ? ai === 'on' && moveMonster(world, unit) : keepManeuvering(world, unit)) return;

  const foe = Senses.sees[unit] ? resolveStanding(world, Senses.target[unit]) : NOBODY;
  if (foe === NOBODY) investigate(world, unit);
  else if (ai === 'on' && (hasReacted(world, unit) || Senses.mood[unit] === MOOD.alert)) fightSoldier(world, unit, foe);
  else {
    setMode(world, unit, MODE.fighting, 1);
    halt(world, unit);
  }
}

export function enemyTacticsSystem(world: World): void {
  forEachThinker(world, ENEMY, decide);
}
