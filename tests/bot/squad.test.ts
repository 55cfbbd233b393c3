// Whom the bot shoots and where, and what it does with its mates.
import { expect, test } from 'vitest';
import { dummy, room, TOUGH, wounds } from '../systems/scene.ts';
import { me, play } from './play.ts';

const LANE = room(22, 9, { '@': [2, 4], e: [11, 4] });
const firstCall = (enemy, tools = {}) =>
  play(LANE, { e: { ai: 'off', facing: 180, ...enemy } }, { seconds: 3, tools }).changes.find(
    ({ calledShot }) => calledShot,
  )?.calledShot.zone;
const sent = ({ changes }, command) => changes.flatMap((change) => change[command] ?? []);

test.each([
  ['a mask', { kind: 'rifleman', mask: true }, 'head'],
  ['a shield', { kind: 'shield-bearer' }, 'legs'],
  ['plate', { kind: 'knight', armor: { head: 18, torso: 15, arms: 1, legs: 15 } }, 'arms'],
])('against %s it calls a shot', (_, enemy, zone) => {
  expect(firstCall(enemy)).toBe(zone);
  expect(firstCall(enemy, { calledShots: false })).toBeUndefined();
});

test('it shoots a medic before a rifleman who is nearer', () => {
  const grid = room(22, 11, { '@': [2, 5], r: [9, 2], m: [11, 8] });
  const { all } = play(grid, { r: dummy(), m: dummy({ kind: 'field-medic', id: 'medic' }) }, { seconds: 4 });
  expect(all('hit', { unit: 'medic' }).length).toBeGreaterThan(all('hit').length / 2);
});

test('it lets a routed soldier go, unless the mission needs him down', () => {
  const grid = room(30, 15, { '@': [2, 7], e: [10, 7] });
  const coward = { kind: 'rifleman', id: 'coward', facing: 180, hp: 400, tactics: { nerve: 15 } };
  const shotsAtRouted = (objectives) => {
    let shots = 0;
    let routedFor = 0;
    let loaded = 0;
    const afterEach = (frame) => {
      routedFor = frame.unit('coward').mood === 'routed' ? routedFor + 1 : 0;
      const now = frame.detail('me').weapons[0].loaded;
      if (routedFor > 9 && now < loaded) shots++;
      loaded = now;
    };
    const { all } = play(grid, { '@': me(TOUGH), e: coward }, { objectives, afterEach, seconds: 12 });
    expect(all('act', { act: 'rout' })).not.toEqual([]);
    return shots;
  };
  expect(shotsAtRouted([{ type: 'survive', seconds: 60 }])).toBe(0);
  expect(shotsAtRouted([{ type: 'eliminate' }])).toBeGreaterThan(0);
});

test('it hands over from a crippled survivor who has no medkit', () => {
  const legend = { '@': me({ medkits: 0, wounds: wounds('legs', 'severe') }), m: me({ id: 'mate' }), e: dummy() };
  expect(play(room(22, 9, { '@': [2, 4], m: [2, 6], e: [11, 4] }), legend, { seconds: 2 }).frame.steered).toBe('mate');
});

const CROWD = room(28, 11, { '@': [2, 5], m: [2, 7], e: [14, 4, 2, 2] });

test('it holds its mates back for a throw, and calls them up afterward', () => {
  const legend = { '@': me({ grenades: { frag: 1 } }), m: me({ id: 'mate' }), e: dummy() };
  expect(sent(play(CROWD, legend, { seconds: 8 }), 'order')).toEqual(['hold', 'follow']);
  expect(sent(play(CROWD, legend, { seconds: 8, tools: { orders: false } }), 'order')).toEqual([]);
});

test('it has its mates join in on enemies who have noticed nothing', () => {
  const shots = (tools) =>
    play(CROWD, { m: me({ id: 'mate' }), e: dummy() }, { seconds: 5, tools }).all('shot', { unit: 'mate' }).length;
  expect(shots({})).toBeGreaterThan(0);
  expect(shots({ orders: false })).toBe(0);
});

test('it takes over the mate who has a grenade, unless that kind is taken away', () => {
  const legend = { m: me({ id: 'mate', grenades: { frag: 1 } }), e: dummy() };
  expect(play(CROWD, legend, { seconds: 6 }).all('throw')).toMatchObject([{ unit: 'mate', grenade: 'frag' }]);
  expect(play(CROWD, legend, { seconds: 6, tools: { unthrown: ['frag'] } }).all('throw')).toEqual([]);
});

test('it throws an F-1 that would reach it, and gets behind a wall', () => {
  const grid = room(24, 13, { '@': [5, 6], '#': [6, 1, 1, 4], e: [15, 6, 2, 2] });
  const { all } = play(grid, { '@': me({ grenades: { f1: 1 } }), e: dummy() }, { seconds: 8 });
  expect(all('hit', { source: 'blast' })).toHaveLength(4);
  expect(all('hit', { unit: 'me', source: 'blast' })).toEqual([]);
});
