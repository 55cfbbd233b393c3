import { describe, expect, test } from 'vitest';
import {
  chargesInCare,
  describeObjective,
  mostPressing,
  standingOf,
  summarizeObjectives,
} from '../../src/ui/objectives.ts';
import { fight } from './fight.ts';
import { at, civilian, hero } from './room.ts';

const item = (id, name, row) => ({ kind: 'loot', id, name, at: [20, row] });
const cast = [
  hero([3, 5]),
  civilian('vale', [8, 2], { name: 'Dr. Vale' }),
  civilian('clerk', [8, 9], { name: 'Clerk' }),
  item('brass', 'Brass key', 1),
  item('ledger', 'The Ledger', 2),
  item('bar1', 'Gold bar', 3),
  item('bar2', 'Gold bar', 4),
  item('ring', "Anna's ring", 5),
  { kind: 'medkit', id: 'kit', at: [20, 7] },
  { kind: 'exit', at: [22, 10] },
];
const EXIT = { type: 'exit' };

test.each([
  ['collect', ['brass'], 'Collect the Brass key'],
  ['collect', ['ledger', 'ring'], "Collect The Ledger and Anna's ring"],
  ['collect', ['bar1', 'bar2', 'brass', 'ledger', 'ring'], 'Collect Gold bar ×2, the Brass key, The Ledger and 1 more'],
  ['collect', ['late'], 'Collect the Vault code'],
  ['collect', ['kit'], 'Collect the marked supplies'],
  ['escort', ['vale'], 'Escort Dr. Vale to the exit'],
  ['protect', ['vale', 'clerk'], 'Protect Dr. Vale and Clerk'],
])('%s %j reads "%s"', (type, ids, text) => {
  const triggers = [at(60, { spawn: item('late', 'Vault code', 9) })];
  const { frame } = fight(cast, { objectives: [{ type, ids }], triggers });
  expect(describeObjective(frame.objectives()[0].objective, frame)).toBe(text);
});

test('a hidden objective is nowhere until it is revealed, and is then announced', () => {
  const { frame, journal, until, logged } = fight(cast, {
    objectives: [
      { ...EXIT, within: 90 },
      { type: 'collect', ids: ['brass'], optional: true },
      { type: 'escort', ids: ['vale'], id: 'twist', hidden: true },
    ],
    triggers: [at(1, { reveal: 'twist' })],
  });
  expect(summarizeObjectives(frame)).toBe('Reach the exit within 1:30 · Collect the Brass key (optional)');
  expect(chargesInCare(frame.objectives(), frame)).toEqual([]);
  until(({ type }) => type === 'objective');
  expect(chargesInCare(frame.objectives(), frame)).toEqual(['vale']);
  expect(journal.messages).toMatchObject([{ heading: 'New objective', text: 'Escort Dr. Vale to the exit' }]);
  expect(logged()).toEqual(['New objective: Escort Dr. Vale to the exit']);
});

test('a protection is open until its time is up, and a missed objective fails', () => {
  const { frame, ticks, logged } = fight(cast, {
    objectives: [
      { type: 'protect', ids: ['clerk'] },
      { type: 'protect', ids: ['vale'], within: 1 },
      { type: 'collect', ids: ['brass'], optional: true, within: 1 },
      { type: 'collect', ids: ['ring'] },
      { ...EXIT, within: 60 },
    ],
  });
  const standings = () => frame.objectives().map((view) => standingOf(view, frame));
  expect(standings()).toEqual(Array(5).fill('open'));
  expect(mostPressing(frame.objectives(), frame).objective.type).toBe('exit');
  ticks(70);
  expect(standings()).toEqual(['open', 'met', 'failed', 'open', 'open']);
  expect(chargesInCare(frame.objectives(), frame)).toEqual(['clerk']);
  expect(logged()).toEqual(['Objective complete: Protect Dr. Vale', 'Objective failed: Collect the Brass key']);
});

describe('the last blows of a loss', () => {
  const fell = (id) => ({ damage: 999, on: id });
  test.each([
    ['the timer', [{ ...EXIT, within: 1 }], [], undefined],
    ['a script', [EXIT], [{ lose: 'Sealed in' }], undefined],
    ['a fallen charge', [{ type: 'escort', ids: ['clerk', 'vale'] }], [fell('vale')], 'vale'],
    ['the last survivor', [EXIT], [fell('hero')], 'hero'],
  ])('to %s are not those of a mate who fell before', (_, objectives, actions, culprit) => {
    const mate = { kind: 'medic', id: 'doc', at: [3, 10] };
    const { frame, journal, ticks } = fight([...cast, mate], {
      objectives,
      triggers: [at(0, fell('doc')), at(1, ...actions)],
    });
    while (frame.outcome === 'running' && frame.tick < 120) ticks(1);
    expect([frame.outcome, journal.falls.fallen.has('doc')]).toEqual(['lost', true]);
    expect(journal.falls.culprit(frame)).toBe(culprit);
  });
});
