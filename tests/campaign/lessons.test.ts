// Each test does just what a mission's prompt says, and no more, as a new player would.
import { expect, test } from 'vitest';
import { loadMission } from '../../bench/balancePlay.ts';
import { LOADOUTS } from '../../src/campaign/campaign.ts';
import { newcomerIn } from './newcomer.ts';
import { play } from './play.ts';

const SEEDS = [1, 2, 3, 4, 5];

test.each(SEEDS)('the first mission is won by following the pointer and shooting (seed %i)', (seed) => {
  const level = loadMission('01-first-light');
  const decide = newcomerIn(level);
  const { frame, hold, state } = play(level, seed);
  while (frame.outcome === 'running' && frame.tick < 180 * 60) {
    const { ms, ...controls } = decide(state());
    hold(controls, ms / 1000);
  }
  expect(frame.outcome).toBe('won');
});

test.each(SEEDS)('the test ward brawls for whoever stands and watches (seed %i)', (seed) => {
  const { frame, hold, walkTo, detail } = play(loadMission('01-first-light'), seed, [56, 8]);
  walkTo([64, 8]);
  hold({}, 12);
  expect(frame.tally.byInfighting).toBeGreaterThanOrEqual(4);
  expect(detail().hp).toBeGreaterThan(80);
});

test.each(SEEDS)('one burst at the green tank sets the day shift on itself (seed %i)', (seed) => {
  const { frame, hold } = play(loadMission('01-first-light'), seed, [26, 30]);
  hold({ aim: [17, 30] }, 0.3);
  hold({ fire: true }, 0.6);
  hold({ fire: false }, 15);
  expect(frame.tally.byInfighting).toBeGreaterThanOrEqual(6);
});

test.each(SEEDS)('the first gas grenade starts a brawl that is safe to watch from the door (seed %i)', (seed) => {
  const { frame, hold, walkTo, tap } = play(loadMission('02-bad-air'), seed);
  walkTo([66, 6]);
  tap('throw', [80, 6]);
  hold({}, 14);
  expect(frame.tally.byInfighting).toBeGreaterThanOrEqual(4);
  expect(frame.outcome).toBe('running');
});

test.each(SEEDS)('shooting the tank turns the ambush on itself (seed %i)', (seed) => {
  const { frame, hold, walkTo } = play(loadMission('02-bad-air'), seed, [53, 29]);
  walkTo([48, 29]);
  hold({ aim: [44, 29] }, 1);
  hold({ fire: true }, 1.2);
  hold({ fire: false }, 10);
  expect(frame.tally.byInfighting).toBeGreaterThanOrEqual(5);
  expect(frame.outcome).toBe('running');
});

test.each(SEEDS)("a cloud laid in the patrol's path catches it (seed %i)", (seed) => {
  const { frame, hold, tap } = play(loadMission('02-bad-air'), seed, [33, 29]);
  tap('throw', [23, 27]);
  hold({}, 30);
  expect(frame.tally.byInfighting).toBeGreaterThanOrEqual(5);
  expect(frame.outcome).toBe('running');
});

test('the gatekeeper misses whoever walks behind his hut, and sees whoever takes the road', () => {
  const moodAfter = (...places) => {
    const { frame, hold, walkTo } = play(loadMission('03-snowblind'), 1, [9, 33]);
    for (const place of places) walkTo(place);
    hold({}, 1);
    return frame.unit('gatekeeper').mood;
  };
  expect(moodAfter([11, 28], [20, 28], [21, 33], [26, 33])).toBe('calm');
  expect(moodAfter([15, 36])).toBe('alert');
});

test.each(SEEDS)('the search party walks past whoever hides in a hut (seed %i)', (seed) => {
  const level = loadMission('03-snowblind');
  const entities = level.entities.filter(({ kind }) => kind !== 'marksman');
  const { hold, walkTo, enemies } = play({ ...level, entities }, seed, [65, 52]);
  for (const place of [
    [61, 49],
    [57, 49],
    [57, 47],
    [55, 47],
  ])
    walkTo(place);
  hold({}, 12);
  const party = enemies().filter(({ x, y }) => x > 55 && x < 66 && y > 45);
  expect(party.map(({ mood }) => mood)).toEqual(Array(5).fill('calm'));
});

test('the lookout can be crept up on, and the platoon sleeps through it', () => {
  const { frame, hold, walkTo, tap, enemies } = play(loadMission('03-snowblind'), 1, [38, 35]);
  walkTo([43, 36]);
  walkTo([47, 35]);
  walkTo([48.3, 31.8]);
  expect(frame.unit('lookout').mood).toBe('calm');
  tap('melee', [49, 31]);
  hold({}, 0.5);
  expect(frame.unit('lookout').down).toBe(true);
  expect(enemies().filter(({ down, mood }) => !down && mood !== 'calm')).toEqual([]);
});

test('breaking the glasshouse draws the guards off the cold store, and wakes no sleeper', () => {
  const { hold, walkTo, tap, enemies } = play(loadMission('03-snowblind'), 1, [97, 14]);
  const atTheDoor = () => enemies().filter(({ x, y }) => Math.hypot(x - 89, y - 30) < 4);
  expect(atTheDoor()).toHaveLength(4);
  tap('fire', [96, 20]);
  walkTo([92, 8]);
  hold({}, 2);
  expect(atTheDoor()).toEqual([]);
  expect(enemies().filter(({ kind, mood }) => kind === 'sleeper' && mood !== 'calm')).toEqual([]);
});

test.each(LOADOUTS)("a called shot turns the foreman on his men, with the $name loadout's gun", ({ apply }) => {
  const { frame, hold, tap } = play(apply(loadMission('06-clean-room')), 1, [18, 8]);
  hold({ calledShot: { unit: 'foreman', zone: 'head' } }, 0.1);
  for (let shot = 0; shot < 3 && frame.unit('foreman').masked; shot++) tap('fire', [25, 8]);
  hold({}, 0.5);
  expect(frame.unit('foreman').statuses.aggression).toBeGreaterThan(0);
});

test.each(SEEDS)('a flashbang lobbed from the rock stuns the first machine gun (seed %i)', (seed) => {
  const { frame, hold, walkTo, tap, isUnhurt } = play(loadMission('07-thunder-pass'), seed, [20, 40]);
  hold({ grenade: 'flashbang' }, 0.1);
  tap('throw', [34, 40]);
  walkTo([20, 42]);
  hold({}, 4);
  expect(frame.unit('low-gun').statuses.stun).toBeGreaterThan(0);
  expect(isUnhurt()).toBe(true);
});

test.each(SEEDS)('the F-1 clears most of the yard, and spares a thrower behind the wall (seed %i)', (seed) => {
  const { frame, hold, walkTo, isUnhurt } = play(loadMission('07-thunder-pass'), seed, [53, 28]);
  walkTo([49, 25.5]);
  hold({ grenade: 'f1' }, 0.1);
  hold({ aim: [32, 25.5], throw: true }, 2);
  hold({ throw: false }, 0.1);
  walkTo([49, 23]);
  hold({}, 5);
  expect(frame.tally.enemiesDown).toBeGreaterThanOrEqual(8);
  expect(isUnhurt()).toBe(true);
});
