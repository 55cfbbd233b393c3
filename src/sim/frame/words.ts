// The systems deal in codes and numbers. The few sentences that are part of the game's output are made here.

import { severeInjury } from '../../content/injuries.ts';
import { specOf } from '../core/units.ts';
import type { GameEvent, MaulHit, SimEvent } from '../events.ts';
import { unitNamed } from '../mission/conditions.ts';
import type { LossReason } from '../state.ts';
import type { World } from '../world.ts';

const LOSS_SENTENCES: Readonly<Record<Exclude<LossReason, 'charge-down'>, string>> = {
  'squad-down': 'The whole squad is down.',
  'survivor-down': 'You are down, with nobody to revive you.',
  'supplies-unreachable': 'Nobody who is left can reach the marked supplies.',
  'exit-unreachable': 'Nobody who is left can reach the exit.',
  'out-of-time': 'Time ran out.',
  scripted: 'The mission has failed.',
};

/** Why a mission ended. */
export function endReasonOf(world: World): string {
  const { lossReason, endDetail } = world.mission;
  if (lossReason !== 'charge-down')
    return endDetail || (lossReason ? LOSS_SENTENCES[lossReason] : 'Every objective is met.');
  return `${specOf(world, unitNamed(world, endDetail)).name} is down.`;
}

function describeHit({ part, stopped, before, after, result }: MaulHit, injuryRoll: number): string {
  if (stopped > 0 && after === before) return 'stopped by armor';
  if (result === 'severe') return `wound ${after} → SEVERE INJURY: ${severeInjury(part, injuryRoll).name}`;
  return `wound ${after}${result === 'knockdown' ? ' → KNOCKED DOWN' : ''}`;
}

/** Gives a monster's attack its log. */
export function withWords(world: World, event: SimEvent): GameEvent {
  if (event.type !== 'maul') return event;
  const { injuryRolls, tick, ...maul } = event;
  const { by, rolls, accuracy, evasion, hits } = maul;
  const monster = world.ids.entity(by);
  const outcome = ['miss', '1 hit'][hits.length] ?? `${hits.length} hits`;
  const bonus = accuracy === 0 ? '' : `accuracy ${accuracy > 0 ? '+' : ''}${accuracy}, `;
  const log = [
    `${monster === undefined ? by : specOf(world, monster).name} attacks!`,
    `  Rolls: ${rolls.join(', ')} → ${outcome} (${bonus}evasion ${evasion})`,
    ...hits.map(
      (hit, index) => `  Hit ${index + 1}: ${hit.part.toUpperCase()} — ${describeHit(hit, injuryRolls[index])}`,
    ),
  ];
  const injuries = hits.flatMap(({ part, result }, index) =>
    result === 'severe' ? severeInjury(part, injuryRolls[index]).name : [],
  );
  return { ...maul, log, ...(injuries.length > 0 && { injuries }), tick };
}
