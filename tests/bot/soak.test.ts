import { expect, test } from 'vitest';
import { soakLevel } from '../../bench/soakLevel.ts';
import { soakByBot, soakByChance, soakRun } from '../../bench/soakRun.ts';
import { generateLevel } from '../../src/generate/generate.ts';
import { readLevel } from '../../src/level/readLevel.ts';
import { writeLevel } from '../../src/level/writeLevel.ts';

const SEEDS = [1, 2, 3, 4, 5, 6, 7, 8];
const PLAYED = SEEDS.slice(0, 4);
const IDLE = { decide: () => null };

test('the bot plays generated levels without a fault, and wins half or more', { timeout: 180_000 }, () => {
  const results = PLAYED.map((seed) => ({ seed, ...soakByBot(soakLevel(seed), seed) }));
  expect(results.filter(({ fault }) => fault)).toEqual([]);
  expect(results.filter(({ outcome }) => outcome === 'won').length).toBeGreaterThanOrEqual(PLAYED.length / 2);
});

test('the first levels load cleanly, and between them have every dressing', () => {
  const texts = SEEDS.map((seed) => writeLevel(soakLevel(seed)));
  expect(texts.flatMap((text) => readLevel(text).problems)).toEqual([]);
  for (const word of ['rivals', 'protect', 'escort', 'smoke', 'spores', 'reveal', 'change', 'key', 'use'])
    expect(texts.join()).toContain(`"${word}"`);
});

test.each([226, 472])('the bot does not dither over an enemy at the edge of its view, in level %i', (seed) => {
  expect(soakByBot(generateLevel(seed), seed).fault).toBeNull();
});

test.each(PLAYED)('random controls break nothing in level %i', (seed) => {
  expect(soakByChance(soakLevel(seed), seed).fault).toBeNull();
});

test('the soak notices a stall, an exception, a NaN and a unit in a wall', () => {
  const level = { ...generateLevel(1), grid: ['...'.padEnd(60, '#')], objectives: [], triggers: [] };
  const faultOf = (driver, at = [1, 0]) =>
    soakRun({ ...level, entities: [{ kind: 'player', id: 'me', at }] }, 1, driver).fault;
  expect(faultOf(IDLE)).toBe('me has stalled');
  expect(faultOf({ decide: (frame) => frame.unit('nobody').x })).toMatch(/TypeError/);
  expect(faultOf({ decide: () => ({ aim: [Number.NaN, 0] }) })).toBe('NaN at change.aim.0');
  // So deep that spawning finds no way out.
  expect(faultOf(IDLE, [50, 0])).toMatch(/^me is in a wall/);
});
