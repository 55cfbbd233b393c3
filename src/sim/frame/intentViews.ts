// Where a monster is bound for, and what it has heard.
import { MAULING } from '../../content/rules.ts';
import { STOPS } from '../../content/tiles.ts';
import { MOOD } from '../ai/components.ts';
import { strideOf } from '../body/walking.ts';
import { resolveStanding } from '../core/entities.ts';
import { PHASE } from '../monsters/components.ts';
import { cardOf } from '../monsters/decks.ts';
import type { World } from '../world.ts';
import type { CardView, UnitView } from './frame.ts';

export function courseOf(world: World, monster: number): CardView['course'] {
  const { CardPlay, Position, Senses } = world;
  const phase = CardPlay.phase[monster];
  const { type, style } = cardOf(world, monster);
  if (phase === PHASE.moving) {
    const target = Senses.sees[monster] && resolveStanding(world, world.Deck.target[monster]);
    return {
      style: type === 'move' && style === 'retreat' ? style : 'stalk',
      to: target ? [Position.x[target], Position.y[target]] : [Senses.knownX[monster], Senses.knownY[monster]],
    };
  }
  if (phase !== PHASE.crouching && phase !== PHASE.charging && phase !== PHASE.leaping) return null;
  if (style === 'leap') return { style, to: [CardPlay.markX[monster], CardPlay.markY[monster]] };
  const [x, y] = [Position.x[monster], Position.y[monster]];
  const [dx, dy] = [CardPlay.directionX[monster], CardPlay.directionY[monster]];
  const ticks = phase === PHASE.charging ? CardPlay.endsAt[monster] - world.tick : MAULING.chargeTicks;
  const run = world.tiles.reach(x, y, dx, dy, strideOf(world, monster) * MAULING.chargeFactor * ticks, STOPS.charge);
  return { style: 'charge', to: [x + dx * run, y + dy * run] };
}

export function hearingOf({ HuntsBySound, Senses, Eyes, tick }: World, unit: number): UnitView['hearing'] {
  if (!HuntsBySound.has(unit)) return null;
  const age = tick - Senses.knownAt[unit];
  const hasHeard = Senses.mood[unit] === MOOD.alert && !Senses.sees[unit] && age < MAULING.memoryTicks;
  return { feels: Eyes.range[unit], noise: hasHeard ? { at: [Senses.knownX[unit], Senses.knownY[unit]], age } : null };
}
