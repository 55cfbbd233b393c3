import { expect, test } from 'vitest';
import { rankOf, weakestPart } from '../../src/campaign/campaign.ts';
import { readLevel } from '../../src/level/readLevel.ts';
import { Game } from '../../src/sim/game.ts';

const SECONDS = 20;

/** A run that is won by waiting, while a knight may cut down a dummy and a blast may down a mate. */
function run({ brawl = true, loseMate = false, extras = [], ticks = SECONDS * 60 } = {}) {
  const { level } = readLevel(
    JSON.stringify({
      grid: ['.#.#...'],
      entities: [
        { kind: 'player', at: [0, 0] },
        { kind: 'scout', at: [2, 0], hp: 10 },
        { kind: 'knight', id: 'knight', at: [4, 0] },
        { kind: 'crawler', id: 'crawler', at: [6, 0], ai: 'off' },
      ],
      objectives: [{ type: 'survive', seconds: SECONDS }, ...extras],
      triggers: [
        { when: { seconds: 0 }, do: brawl ? [{ explode: 'gas', at: [5, 0] }] : [] },
        { when: { seconds: 0 }, do: loseMate ? [{ explode: 'frag', at: [2, 0] }] : [] },
      ],
    }),
  );
  const game = new Game(level, 1);
  for (let tick = 0; tick <= ticks; tick++) game.step();
  return game.frame;
}

const mission = (par, parInfighting = 0.5) => ({ par, parInfighting });

test('a run at par, with infighting and everyone standing, is an S', () => {
  expect(rankOf(mission(SECONDS), run())).toBe('S');
});

test('slowness, a fallen mate and no infighting each cost rank', () => {
  expect(rankOf(mission(SECONDS / 2), run())).toBe('A');
  expect(rankOf(mission(SECONDS), run({ loseMate: true }))).toBe('A');
  expect(rankOf(mission(SECONDS), run({ brawl: false }))).toBe('B');
  expect(rankOf(mission(SECONDS / 2), run({ brawl: false, loseMate: true }))).toBe('C');
});

test('a mission that is not about infighting asks for none', () => {
  expect(rankOf(mission(SECONDS, 0), run({ brawl: false }))).toBe('S');
});

test('an S takes every optional objective, but no secret', () => {
  const hunt = (id, more) => run({ extras: [{ type: 'eliminate', ids: [id], optional: true, ...more }] });
  expect(rankOf(mission(SECONDS), hunt('crawler'))).toBe('S');
  expect(rankOf(mission(SECONDS), hunt('knight'))).toBe('A');
  expect(weakestPart(mission(SECONDS), hunt('knight'))).toBe('optional');
  expect(rankOf(mission(SECONDS), hunt('knight', { hidden: true }))).toBe('S');
});

test('a run that is not won is a C', () => {
  expect(rankOf(mission(SECONDS), run({ ticks: 600 }))).toBe('C');
});

test('the weakest part is the one that cost the most points', () => {
  expect(weakestPart(mission(SECONDS / 2), run({ loseMate: true }))).toBe('time');
  expect(weakestPart(mission(SECONDS / 1.2), run({ loseMate: true }))).toBe('survivors');
  expect(weakestPart(mission(SECONDS / 2), run({ brawl: false }))).toBe('infighting');
});
