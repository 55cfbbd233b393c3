import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { isUnlocked, judgeMission, judgeRiot, upcoming } from '../../src/app/modes/records.ts';
import { MISSIONS } from '../../src/campaign/campaign.ts';
import { Game } from '../../src/sim/game.ts';
import { loadProgress } from '../../src/storage/progress.ts';
import { Store } from '../../src/storage/store.ts';
import { levelOf } from '../ui/fight.ts';
import { hero } from '../ui/room.ts';

const VERSION_1 = readFileSync(new URL('fixtures/progress-1.json', import.meta.url), 'utf8');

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
  expect(value).toEqual(JSON.parse(VERSION_1).data);
  expect(upcoming(value)).toBe(2);
  expect([0, 1, 2, 3].map((index) => isUnlocked(value, index))).toEqual([true, true, true, false]);
});

test('two tabs keep each other’s records and choices', () => {
  const openTab = browser(VERSION_1);
  const [one, other] = [openTab(), openTab()];
  const id = '02-bad-air';
  one.set({
    ...one.value,
    missions: [...one.value.missions, { id, seconds: 300, rank: 'A' }],
    riotScore: 9000,
    loadout: 'bulwark',
  });
  other.set({
    ...other.value,
    missions: [...other.value.missions, { id, seconds: 120, rank: 'C' }],
    difficulty: 'easy',
  });
  expect(openTab().value).toEqual({
    missions: [
      { id: '01-first-light', seconds: 74.5, rank: 'S' },
      { id, seconds: 120, rank: 'A' },
    ],
    riotScore: 9000,
    difficulty: 'easy',
    loadout: 'bulwark',
  });
});

test('only a win is recorded, and only a better one replaces it', () => {
  const saved = browser()();
  const [mission] = MISSIONS;
  expect(judgeMission(saved, mission, new Game(levelOf([hero([4, 5])]), 1).frame)).toEqual({});
  expect(upcoming(saved.value)).toBe(0);
  expect(judgeMission(saved, mission, wonAfter(3))).toEqual({ rank: 'S' });
  expect(judgeMission(saved, mission, wonAfter(5)).remark).toBe('Your best: rank S, 0:03');
  expect(judgeMission(saved, mission, wonAfter(2)).remark).toBe('New best time!');
  expect(saved.value.missions).toEqual([{ id: mission.id, seconds: expect.closeTo(2, 1), rank: 'S' }]);
});

test('a riot keeps the best score, in which infighting counts for more', () => {
  const saved = browser()();
  const ended = (byInfighting) => ({ tally: { enemiesDown: 40, byInfighting, wave: 3 } });
  expect(judgeRiot(saved, ended(30)).remark).toBe('New best score!');
  expect(judgeRiot(saved, ended(0)).remark).toBe('Your best: 1,050');
  expect(saved.value.riotScore).toBe(1050);
});
