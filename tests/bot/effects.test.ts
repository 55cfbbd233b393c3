// The bot among clouds, statuses, darts, bystanders and rivals.
import { expect, test } from 'vitest';
import { dummy, room, TOUGH } from '../systems/scene.ts';
import { me, play } from './play.ts';

const EXIT = { '>': 'exit' };
const atStart = (...actions) => [{ when: { seconds: 0 }, do: actions }];
const SPORES = {
  statuses: { venom: { eachTurn: [{ damage: 3 }] } },
  clouds: { spores: { inside: [{ status: 'venom', seconds: 1 }] } },
};
const GUARD = { kind: 'rifleman', facing: 0 };
const BYSTANDER = { kind: 'civilian', id: 'clerk', ai: 'off' };

test.each(['fire', 'spores'])('it walks around %s', (cloud) => {
  const triggers = atStart({ cloud, at: [10, 4], seconds: 600 });
  const grid = room(22, 12, { '@': [1, 4], '>': [20, 4] });
  const { outcome, all } = play(grid, EXIT, { content: SPORES, triggers, seconds: 8 });
  expect([outcome, all('status')]).toEqual(['won', []]);
});

test.each([
  ['waits for a fire that will soon burn out', 8, 0],
  ['runs through one that will not', 600, 1],
])('in a passage, it %s', (_, seconds, burns) => {
  const triggers = atStart({ cloud: 'fire', at: [10, 1], seconds });
  const { outcome, all } = play(room(22, 4, { '@': [1, 1], '>': [20, 1] }), EXIT, { triggers, seconds: 15 });
  expect([outcome, all('status', { on: true }).length]).toEqual(['won', burns]);
});

test('set alight, it runs for water', () => {
  const triggers = atStart({ status: 'burning', seconds: 20, on: 'me' });
  const grid = room(22, 9, { '@': [4, 1], '~': [1, 6, 2, 2], '>': [20, 1] });
  expect(play(grid, EXIT, { triggers }).all('status', { on: false })[0].tick).toBeLessThan(120);
});

test('it does not shoot at what smoke hides', () => {
  const grid = room(18, 7, { '@': [1, 3], '=': [2, 1, 1, 5], d: [12, 3] });
  const triggers = atStart({ cloud: 'smoke', at: [7, 3], seconds: 5 });
  expect(play(grid, { d: dummy() }, { triggers, seconds: 8 }).all('shot')[0].tick).toBeGreaterThan(300);
});

test('it throws smoke under the fire of three guns, and never at idle enemies', () => {
  const grid = room(30, 9, { '@': [3, 4], r: [16, 3, 1, 3] });
  const throwsAt = (r) => play(grid, { '@': me({ ...TOUGH, grenades: { smoke: 1 } }), r }, { seconds: 4 }).all('throw');
  expect(throwsAt({ ...GUARD, ...TOUGH, ai: 'hold', facing: 180 })).toHaveLength(1);
  expect(throwsAt(dummy())).toEqual([]);
});

test.each(['fire', 'frag', 'gas'])('it throws %s at a group, unless a bystander is among them', (grenade) => {
  const legend = { '@': me({ grenades: { [grenade]: 1 } }), d: dummy(), c: BYSTANDER };
  const throwsWith = (more) =>
    play(room(24, 5, { '@': [2, 2], d: [13, 1, 1, 3], ...more }), legend, { seconds: 6 }).all('throw');
  expect(throwsWith({})).toHaveLength(1);
  expect(throwsWith({ c: [14, 2], '#': [15, 1, 8, 3], x: [9, 1] })).toEqual([]);
});

test("it throws a level's own cloud that spares only the squad", () => {
  const content = {
    ...SPORES,
    clouds: { spores: { ...SPORES.clouds.spores, spares: ['squad'] } },
    grenades: { pod: { effects: [{ cloud: 'spores' }] } },
  };
  const legend = { '@': me({ grenades: { pod: 1 } }), d: dummy() };
  const { all } = play(room(24, 7, { '@': [2, 3], d: [13, 2, 1, 3] }), legend, { content, seconds: 8 });
  expect(all('status', { status: 'venom', on: true })).toHaveLength(3);
});

test('it steps aside to shoot past a bystander', () => {
  const grid = room(20, 13, { '@': [2, 6], c: [8, 6], d: [12, 6] });
  const { outcome, all } = play(grid, { c: BYSTANDER, d: dummy({ hp: 100 }) }, { seconds: 20 });
  expect([outcome, all('hit', { unit: 'clerk' })]).toEqual(['won', []]);
});

test('it darts the masked one of a group, and wastes no dart on a lone enemy', () => {
  const legend = { '@': me({ sidearm: 'dart-gun' }), r: GUARD, m: { ...GUARD, id: 'masked', mask: true } };
  const run = (more) => play(room(24, 9, { '@': [2, 4], m: [12, 4], ...more }), legend, { seconds: 6 });
  expect(run({ r: [14, 1, 2, 1] }).all('status', { status: 'aggression' })[0].unit).toBe('masked');
  expect(run({}).all('shot', { weapon: 'dart-gun' })).toEqual([]);
});

test('it leaves rivals to fight', () => {
  const factions = { reds: { hostile: ['squad', 'blues'] }, blues: { hostile: ['squad'] } };
  const rival = (faction, facing) => ({ ...GUARD, ...TOUGH, faction, facing, ai: 'hold' });
  const grid = room(24, 10, { '@': [1, 4], a: [15, 1], b: [15, 8] });
  const { all } = play(grid, { a: rival('reds', 90), b: rival('blues', 270) }, { factions, seconds: 12 });
  expect(all('hit').length).toBeGreaterThan(3);
  expect(all('shot', { unit: 'me' }).filter(({ tick }) => tick > 60)).toEqual([]);
});
