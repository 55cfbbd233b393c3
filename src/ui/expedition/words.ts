import { GEAR } from '../../content/expedition/gear.ts';
import type { StopKind } from '../../content/expedition/rules.ts';
import { roleName } from '../../expedition/debrief.ts';
import type { News, Stop, Visit } from '../../expedition/state.ts';
import { STOP_NUMBERS } from '../../generate/tables.ts';
import type { Frame } from '../../sim/frame/frame.ts';
import { wholeLevel } from '../../view/goals.ts';

export const inWords = (items: readonly string[]): string => new Intl.ListFormat('en-GB').format(items);

export const supplies = (count: number): string => `${count} ${count === 1 ? 'supply' : 'supplies'}`;

export const KINDS: Readonly<Record<StopKind, { name: string; asks: string }>> = {
  raid: { name: 'Raid', asks: 'Take three caches from a warren of guarded rooms.' },
  rescue: { name: 'Rescue', asks: 'Find a key, free a prisoner, and walk them out alive.' },
  sabotage: { name: 'Sabotage', asks: 'Open three gas valves, then run for the gate.' },
  holdout: { name: 'Holdout', asks: `Hold a blockhouse for ${STOP_NUMBERS.holdSeconds} seconds.` },
  feud: { name: 'Feud', asks: 'Two gangs are at war. Down both chiefs.' },
  hunt: { name: 'Hunt', asks: 'Kill a monster. If it gets away, it comes back.' },
  camp: { name: 'Camp', asks: 'No fight. Light injuries heal and all armor is mended, but nobody learns anything.' },
  finale: { name: 'Finale', asks: 'Down the warlord and his monster. There is no second try.' },
};

export const DANGER_WORDS = ['Low', 'Middling', 'High'] as const;

export const RESULT_WORDS: Readonly<Record<Visit['result'], string>> = {
  won: 'Won',
  'got away': 'It got away',
  'pulled out': 'Pulled out',
  lost: 'Failed',
  rested: 'Rested',
};

export const rewardsOf = (stop: Stop): string[] => [
  ...(stop.supplies > 0 ? [supplies(stop.supplies)] : []),
  ...(stop.gear ? [GEAR[stop.gear].name] : []),
  ...(stop.recruit ? [`${stop.recruit.name} the ${roleName(stop.recruit).toLowerCase()}`] : []),
];

export const inOneLine = (news: readonly News[]): string =>
  news.map(({ who, text }) => (who ? `${who}: ${text}` : text)).join(' · ');

export function costOfPullingOut(stop: Stop, frame: Frame): string {
  if (stop.kind === 'finale') return 'Pulling out loses the expedition.';
  const units = frame.unitsIn(wholeLevel(frame));
  const fallen = units.filter(({ side, down }) => side === 'squad' && down).map(({ name }) => name);
  return [
    `Pulling out loses the reward: ${inWords(rewardsOf(stop))}.`,
    fallen.length > 0 &&
      `${inWords(fallen)} ${fallen.length === 1 ? 'is' : 'are'} down, and would die. Their gear would be lost.`,
    units.some(({ monster, down }) => monster && !down) &&
      'The monster would get away, and come back with a new attack.',
  ]
    .filter(Boolean)
    .join(' ');
}
