// `infight/testing` and `fork()`, as a user of the package meets them.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { loadLevel, Simulation } from '../../src/index.ts';
import { scene } from '../../src/testing/index.ts';
import { infight } from '../cli/support.ts';

const DUEL = { grid: ['@......r'], legend: { '@': 'player', r: { kind: 'rifleman', id: 'guard' } } };

test('a fork goes on as the first would, and apart from it', () => {
  const first = new Simulation(loadLevel(DUEL), 3);
  first.control({ aim: [7, 0], fire: true });
  first.step(20);
  const [twin, stray] = [first.fork(), first.fork()];
  stray.control({ fire: false });
  expect(twin.step(600)).toEqual(first.step(600));
  expect(twin.state()).toEqual(first.state());
  expect(stray.state().tick).toBe(20);
  stray.step(600);
  expect(stray.state().hash).not.toBe(first.state().hash);
});

test.each([
  [{ move: [Number.NaN, 0] }, '"move" holds NaN'],
  [{ aim: [0, Infinity] }, '"aim" holds Infinity'],
])('control(%j) names the number', (change, message) => {
  expect(() => new Simulation(loadLevel(DUEL)).control(change)).toThrow(message);
  expect(() => scene('@').control(change)).toThrow(message);
});

test('one system runs with the clock still', () => {
  const game = scene('@..........').control({ aim: [9, 0], grenade: 'gas', throw: true });
  const before = game.ticks(2).control({ throw: false }).ticks(2).state();
  const after = game.run('grenadePhysics').state();
  expect(after.tick).toBe(before.tick);
  expect(after.grenades[0].at[0]).toBeGreaterThan(before.grenades[0].at[0]);
  expect(after.grenades[0].fuse).toBe(before.grenades[0].fuse);
});

test('a status is a component that comes and goes', () => {
  const game = scene('.a.', { a: 'rifleman' });
  expect(game.components('a')).not.toHaveProperty('Aggression');
  expect(game.explode('gas', [1, 0]).seconds(1).components('a')).toHaveProperty('Aggression');
  expect(game.seconds(60).components('a')).not.toHaveProperty('Aggression');
});

test('a run with loaded dice and a staged blast is saved as a replay that proves itself', () => {
  const folder = mkdtempSync(join(tmpdir(), 'infight-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const path = join(folder, 'story.infight-replay');
  const game = scene('@......r', { r: 'raider' }).ticks(5).loadDice(100, 1).explode('frag', [6, 0]);
  game.bot().seconds(3).saveReplay(path);
  expect(infight(folder, 'replay', path).stdout).toContain(game.state().hash);
});

test.each([
  [() => scene('@.q'), '"q", at [2, 0] in the drawing, is not in the cast'],
  [() => scene('@aa', { a: 'raider' }), '"a" is drawn twice'],
  [() => scene('@').unit('nobody'), 'nothing has the id "nobody"'],
  [() => scene('@').run('gasCloudOverlab'), 'gasCloudOverlap'],
  [() => scene('@').explode('gass', [0, 0]), 'there is no grenade "gass"'],
  [() => scene('@').loadDice(0), 'a whole number from 1, not 0'],
  [
    () => scene('@.a', { a: { kind: 'raider', ai: 'off' } }).untilEvent('down', {}, 1),
    /No new down event.*\n@\.a\ntick 60/,
  ],
])('a mistake is named: %#', (act, message) => expect(act).toThrow(message));
