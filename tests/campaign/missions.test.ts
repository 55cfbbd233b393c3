import { readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { loadMission, MISSIONS, playWithBot } from '../../bench/balancePlay.ts';
import { DIFFICULTIES, LOADOUTS } from '../../src/campaign/campaign.ts';
import { THEMES } from '../../src/content/vocabulary.ts';
import { DEFAULT_BINDINGS } from '../../src/input/actions.ts';
import { keyForName } from '../../src/input/keyNames.ts';
import { readLevel } from '../../src/level/readLevel.ts';
import { Game } from '../../src/sim/game.ts';

const [easy, normal, hard] = DIFFICULTIES;
const leaderOf = (level) => new Game(level, 1).frame.detail('you');

test('the list holds every campaign file, in order, and they use every theme', () => {
  expect([...MISSIONS.map(({ path }) => path), 'pack.json']).toEqual(readdirSync('levels/campaign').sort());
  expect(new Set(MISSIONS.map(({ id }) => loadMission(id).theme))).toEqual(new Set(THEMES));
});

describe.each(MISSIONS)('$id', ({ id }) => {
  const level = loadMission(id);

  test('the bot wins it on easy', { timeout: 180_000 }, () => {
    expect([1, 2, 3, 4, 5].some((seed) => playWithBot(easy.apply(level), seed).outcome === 'won')).toBe(true);
  });

  test('every difficulty and loadout gives a level with no problems, and leaves the original alone', () => {
    for (const difficulty of DIFFICULTIES)
      for (const loadout of LOADOUTS)
        expect(readLevel(JSON.stringify(difficulty.apply(loadout.apply(level)))).problems).toEqual([]);
    expect(level).toEqual(loadMission(id));
  });

  test('normal and the first loadout change nothing', () => {
    expect(normal.apply(LOADOUTS[0].apply(level))).toEqual(level);
  });

  test('no loadout takes away a grenade, perception or a quiet gun', () => {
    const before = leaderOf(level);
    for (const { apply } of LOADOUTS) {
      const after = leaderOf(apply(level));
      expect(after.perception).toBe(before.perception);
      for (const { spec, count } of before.grenades)
        expect(after.grenades.find((held) => held.spec.kind === spec.kind).count).toBeGreaterThanOrEqual(count);
      if (before.weapon.kind === 'silenced-pistol')
        expect(after.weapons.map(({ spec }) => spec.kind)).toContain('silenced-pistol');
    }
  });

  test('it has an optional objective that shows from the start, and someone speaks', () => {
    const shown = new Game(level, 1).frame.objectives();
    expect(shown.filter(({ objective }) => objective.optional)).toHaveLength(1);
    expect(level.triggers.flatMap((trigger) => trigger.do).some((action) => 'say' in action)).toBe(true);
  });

  test('it has checkpoints, and none on a trigger that brings enemies', () => {
    const withCheckpoint = level.triggers.filter((trigger) => trigger.do.some((action) => 'checkpoint' in action));
    expect(withCheckpoint.length).toBeGreaterThanOrEqual(2);
    expect(withCheckpoint.flatMap((trigger) => trigger.do).filter((action) => 'spawn' in action)).toEqual([]);
  });

  test('its prompts name only real controls', () => {
    const texts = [level.briefing, ...level.triggers.flatMap((trigger) => trigger.do.map(({ message }) => message))];
    const names = [...texts.join().matchAll(/\{(.*?)\}/g)].map(([, name]) => name);
    expect(names.filter((name) => !keyForName(name, DEFAULT_BINDINGS))).toEqual([]);
  });

  test('nobody notices a squad that stands and reads the briefing', () => {
    const game = new Game(hard.apply(level), 1);
    const events = Array.from({ length: 30 * 60 }, () => game.step()).flat();
    expect(events.filter(({ type }) => ['shot', 'hit', 'maul', 'card'].includes(type))).toEqual([]);
  });
});

test('difficulty reaches survivors, monsters and the soldiers that triggers bring', () => {
  const [onEasy, onHard] = [easy, hard].map(({ apply }) => apply(loadMission('10-last-harvest')));
  const hpOf = (level, id) => new Game(level, 1).frame.detail(id).maxHp;
  const latecomerOf = ({ triggers }) => triggers.flatMap((trigger) => trigger.do).find(({ spawn }) => spawn).spawn;
  expect(hpOf(onEasy, 'you')).toBeGreaterThan(hpOf(onHard, 'you'));
  expect(hpOf(onEasy, 'reaper')).toBeLessThan(hpOf(onHard, 'reaper'));
  expect(latecomerOf(onEasy).skill).toBeLessThan(latecomerOf(onHard).skill);
});

test('each loadout gives the leader another gun, and leaves the mates as they are', () => {
  const levels = LOADOUTS.map(({ apply }) => apply(loadMission('05-market-day')));
  expect(new Set(levels.map((level) => leaderOf(level).weapon.kind)).size).toBe(LOADOUTS.length);
  for (const { entities } of levels) expect(entities.slice(1)).toEqual(levels[0].entities.slice(1));
});
