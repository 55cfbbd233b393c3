import { expect, test } from 'vitest';
import { compare } from '../../bench/balanceParts.ts';
import { playOut } from '../../bench/balancePlay.ts';
import { removalOf } from '../../bench/balanceRemovals.ts';
import { play } from '../../bench/balanceRun.ts';
import { Game } from '../../src/sim/game.ts';
import { room, Scene, TOUGH } from '../systems/scene.ts';

/** A survivor who stands under a rifleman's fire. */
function underFire(removal) {
  const entities = [
    { kind: 'player', id: 'me', at: [2, 3], ...TOUGH },
    { kind: 'rifleman', at: [6, 3], facing: 180 },
  ];
  const { level } = new Scene({ grid: room(10, 7), entities }, 1).frame;
  const game = new Game(removal.level?.(level) ?? level, 1);
  const afterTick = (events) => removal.afterTick?.(game, events);
  const { hp, maxHp, wounds, absorbed } = playOut(game, { decide: () => null }, { ticks: 900, afterTick }).detail('me');
  return { isHurt: hp < maxHp, isWounded: wounds.length > 0, armorWorks: Object.values(absorbed).some(Boolean) };
}

test('each removal takes away its own rule, and no other', () => {
  const whole = { isHurt: true, isWounded: true, armorWorks: true };
  expect(underFire({})).toEqual(whole);
  expect(underFire(removalOf('wounds'))).toEqual({ ...whole, isWounded: false });
  expect(underFire(removalOf('armor'))).toEqual({ ...whole, armorWorks: false });
});

test('a run counts what a monster does to a lazy squad', () => {
  const run = play({ place: 'antelope', routine: 'stand', seed: 1 });
  expect(run.won).toBe(false);
  expect(Math.min(run.maulings, run.pips, run.knockdowns, run.injuries)).toBeGreaterThan(0);
});

test('a removal that helps is a change, and no cost', () => {
  const runs = (hpLost) => [{ won: true, hpLost }];
  expect(compare(runs(100), runs(150))).toMatchObject({ cost: 0.5, size: 0.5 });
  expect(compare(runs(100), runs(50)).size).toBe(0.5);
  expect(compare(runs(100), runs(50)).cost).toBeLessThanOrEqual(0);
});
