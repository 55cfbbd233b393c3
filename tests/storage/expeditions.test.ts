import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { giveUp, goTo } from '../../src/expedition/debrief.ts';
import { levelFor } from '../../src/expedition/deploy.ts';
import { beginExpedition, choicesOf } from '../../src/expedition/route.ts';
import { Game } from '../../src/sim/game.ts';
import { exportBackup, importBackup } from '../../src/storage/backup.ts';
import { expeditionsIn } from '../../src/storage/expeditions.ts';
import { Store } from '../../src/storage/store.ts';

const KEY = 'infight.expeditions';
const VERSION_1 = readFileSync(new URL('fixtures/expeditions-1.json', import.meta.url), 'utf8');

function browser(saved) {
  const entries = new Map(saved && [[KEY, saved]]);
  const storage = {
    getItem: (key) => entries.get(key) ?? null,
    setItem: (key, text) => entries.set(key, text),
    removeItem: (key) => entries.delete(key),
    key: (index) => [...entries.keys()][index],
    get length() {
      return entries.size;
    },
  };
  return { entries, tab: () => new Store(() => storage) };
}

test('version 1 opens whole, and its next mission starts', () => {
  const { value } = expeditionsIn(browser(VERSION_1).tab());
  expect(value).toEqual(JSON.parse(VERSION_1).data);
  const { expedition } = value.runs[0];
  const stop = choicesOf(expedition)
    .map((index) => expedition.route[index])
    .find(({ kind }) => kind !== 'camp');
  const { frame } = new Game(levelFor(expedition, stop), 1);
  expect(frame.squad.map((id) => frame.unit(id).name)).toEqual(
    expedition.roster.filter(({ goes }) => goes).map(({ name }) => name),
  );
});

test('an export has them even if none was opened in this visit, and an import adds them', () => {
  const other = browser();
  expect(importBackup(exportBackup(browser(VERSION_1).tab()), other.tab())).toBe('Imported expeditions.');
  expect(expeditionsIn(other.tab()).value).toEqual(JSON.parse(VERSION_1).data);
});

test.each([
  ['cut short', (text) => text.slice(0, 900)],
  [
    'with unknown gear',
    (text) => text.replace(/"stash": ?\[/, '"stash":["jetpack",').replace('"jetpack",]', '"jetpack"]'),
  ],
  ['at a stop that is not there', (text) => text.replace(/"underWay": ?null/, '"underWay":99')],
])('a save that is %s is set aside, and the player is told', (_, damage) => {
  const { tab } = browser(damage(VERSION_1));
  const store = tab();
  expect(expeditionsIn(store).value.runs).toEqual([]);
  expect(store.notices).toEqual([expect.stringContaining('set aside')]);
  expect(store.setAsideEntries().map(([, text]) => text)).toEqual([damage(VERSION_1)]);
});

test('a stale tab undoes no stop, and only runs that have ended are ever forgotten', () => {
  const { tab } = browser();
  const [one, two] = [expeditionsIn(tab()), expeditionsIn(tab())];
  const start = beginExpedition(1);
  const save = (stored, runs) => stored.set({ ...stored.value, runs });
  save(one, [{ startedAt: 1, playedAt: 2, expedition: goTo(start, 0) }]);
  const ended = Array.from({ length: 12 }, (_, index) => ({
    startedAt: 10 + index,
    playedAt: 10 + index,
    expedition: giveUp(start),
  }));
  save(two, [{ startedAt: 1, playedAt: 3, expedition: start }, ...ended]);
  const { runs } = expeditionsIn(tab()).value;
  expect([runs.length, runs.at(-1).expedition.underWay]).toEqual([11, 0]);
});
