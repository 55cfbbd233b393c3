import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { MISSIONS } from '../../bench/balancePlay.ts';
import { isUnlocked, judgeMission, judgeRiot, upcoming } from '../../src/app/modes/records.ts';
import { Game } from '../../src/sim/game.ts';
import { exportBackup, importBackup } from '../../src/storage/backup.ts';
import { loadProgress } from '../../src/storage/progress.ts';
import { Store } from '../../src/storage/store.ts';
import { levelOf } from '../ui/fight.ts';
import { hero } from '../ui/room.ts';

const [VERSION_1, VERSION_2] = [1, 2].map((version) =>
  readFileSync(new URL(`fixtures/progress-${version}.json`, import.meta.url), 'utf8'),
);
const pack = 'campaign';
const CAMPAIGN = { id: pack, missions: MISSIONS };

/** Each call of the result opens another tab on the same storage. */
function browser(saved) {
  const entries = new Map(saved && [['infight.progress', saved]]);
  const storage = { getItem: (key) => entries.get(key) ?? null, setItem: (key, text) => entries.set(key, text) };
  return () => loadProgress(new Store(() => storage));
}

/** The end of a level that is won by lasting this long. */
function wonAfter(seconds) {
  const game = new Game(levelOf([hero([4, 5])], { objectives: [{ type: 'survive', seconds }] }), 1);
  while (game.frame.outcome === 'running') game.step();
  return game.frame;
}

test('version 1 loads, and opens the mission after the last one won', () => {
  const { value } = browser(VERSION_1)();
  expect(value).toMatchObject(JSON.parse(VERSION_1).data);
  expect(upcoming(value, CAMPAIGN)).toBe(2);
  expect([0, 1, 2, 3].map((index) => isUnlocked(value, CAMPAIGN, index))).toEqual([true, true, true, false]);
});

test('version 2 loads, with each pack’s progress apart, and goes through Export and Import', () => {
  const entries = new Map([['infight.progress', VERSION_2]]);
  const [here, there] = [entries, new Map([['infight.progress', VERSION_1]])].map(
    (saved) =>
      new Store(() => ({ getItem: (key) => saved.get(key) ?? null, setItem: (key, text) => saved.set(key, text) })),
  );
  const [mine, theirs] = [loadProgress(here), loadProgress(there)];
  expect(mine.value).toEqual(JSON.parse(VERSION_2).data);
  const packs = [pack, 'added/remix', 'heist'].map((id) => ({ id, missions: MISSIONS }));
  expect(packs.map((list) => upcoming(mine.value, list))).toEqual([1, 3, 0]);
  importBackup(exportBackup(here), there);
  expect(packs.map((list) => upcoming(theirs.value, list))).toEqual([2, 3, 0]);
});

test('two tabs keep each other’s records and choices', () => {
  const openTab = browser(VERSION_1);
  const [one, other] = [openTab(), openTab()];
  const id = '02-bad-air';
  one.set({
    ...one.value,
    missions: [...one.value.missions, { pack, id, seconds: 300, rank: 'A' }],
    riotScore: 9000,
    loadout: 'bulwark',
  });
  other.set({
    ...other.value,
    missions: [...other.value.missions, { pack, id, seconds: 120, rank: 'C' }],
    difficulty: 'easy',
  });
  expect(openTab().value).toEqual({
    missions: [
      { pack, id: '01-first-light', seconds: 74.5, rank: 'S' },
      { pack, id, seconds: 120, rank: 'A' },
    ],
    riotScore: 9000,
    difficulty: 'easy',
    loadout: 'bulwark',
  });
});

test('only a win is recorded, and only a better one replaces it', () => {
  const saved = browser()();
  expect(judgeMission(saved, CAMPAIGN, 0, new Game(levelOf([hero([4, 5])]), 1).frame)).toEqual({});
  expect(upcoming(saved.value, CAMPAIGN)).toBe(0);
  expect(judgeMission(saved, CAMPAIGN, 0, wonAfter(3))).toEqual({ rank: 'S' });
  expect(judgeMission(saved, CAMPAIGN, 0, wonAfter(5)).remark).toBe('Your best: rank S, 0:03');
  expect(judgeMission(saved, CAMPAIGN, 0, wonAfter(2)).remark).toBe('New best time!');
  expect(saved.value.missions).toEqual([{ pack, id: '01-first-light', seconds: expect.closeTo(2, 1), rank: 'S' }]);
});

test('a riot keeps the best score, in which infighting counts for more', () => {
  const saved = browser()();
  const ended = (byInfighting) => ({ tally: { enemiesDown: 40, byInfighting, wave: 3 } });
  expect(judgeRiot(saved, ended(30)).remark).toBe('New best score!');
  expect(judgeRiot(saved, ended(0)).remark).toBe('Your best: 1,050');
  expect(saved.value.riotScore).toBe(1050);
});
