import { describe, expect, test } from 'vitest';
import { Clock } from '../../src/app/clock.ts';
import { Run } from '../../src/app/run.ts';
import { DEFAULT_BINDINGS } from '../../src/input/actions.ts';
import { commandFor, unitAt } from '../../src/input/commands.ts';
import { Input } from '../../src/input/input.ts';
import { keyForName } from '../../src/input/keyNames.ts';
import { fight, levelOf, wounds } from './fight.ts';
import { dummy, hero } from './room.ts';

const listening = () => new Input({ press() {}, click() {}, focusLost() {}, putPinBack() {} });
const samples = (input, control, count) => Array.from({ length: count }, () => input.sample()[control]);

test.each([8, 30, 60, 144])('at %i fps, ten seconds are 600 ticks', (fps) => {
  const clock = new Clock();
  const ticks = Array.from({ length: fps * 10 }, () => clock.advance(1000 / fps)).reduce((sum, due) => sum + due);
  expect(ticks + clock.blend).toBeCloseTo(600);
  expect(clock.blend).toBeLessThan(1);
});

describe('input', () => {
  test('two taps between ticks are both seen', () => {
    const input = listening();
    for (const _ of [1, 2]) {
      input.press('Mouse0');
      input.release('Mouse0');
    }
    expect(samples(input, 'fire', 5)).toEqual([true, false, true, false, false]);
  });

  test('an action is held until the last of its keys is up', () => {
    const input = listening();
    input.press('KeyG');
    input.press('Mouse2');
    input.release('KeyG');
    expect(samples(input, 'throw', 2)).toEqual([true, true]);
    input.releaseAll();
    expect(input.sample().throw).toBe(false);
  });

  test('a tap in the pause does nothing after it', () => {
    const input = listening();
    input.mode = 'tactical';
    input.press('KeyG');
    input.release('KeyG');
    input.mode = 'live';
    expect(input.sample().throw).toBe(false);
  });

  test("a name in a message becomes the player's own key", () => {
    const bindings = { ...DEFAULT_BINDINGS, throw: ['KeyB'] };
    const names = ['throw', 'Move', 'freefire', 'constructor'];
    expect(names.map((name) => keyForName(name, bindings))).toEqual(['B', 'W A S D', 'X', undefined]);
  });
});

describe('commands', () => {
  const cycle = ({ game, frame }, action, count, look) =>
    Array.from({ length: count }, () => {
      game.control(commandFor(action, frame) ?? {});
      return look(frame.detail(frame.steered));
    });

  test('grenades go round those in stock, and weapons those that can be used', () => {
    const armed = fight([hero([5, 5], { grenades: { flashbang: 0 } })]);
    expect(cycle(armed, 'grenade', 3, (unit) => unit.readyGrenade.kind)).toEqual(['frag', 'f1', 'gas']);
    expect(cycle(armed, 'weapon', 2, (unit) => unit.weapon.kind)).toEqual(['pistol', 'rifle']);
    expect(commandFor('weapon', fight([hero([5, 5], { wounds: wounds('arms', 'severe') })]).frame)).toBeUndefined();
  });

  test('switching skips the downed, and orders toggle', () => {
    const dying = { kind: 'medic', id: 'b', at: [20, 9], ai: 'off', hp: 1, wounds: wounds('torso', 'severe') };
    const squad = fight([hero([5, 5]), dying, { kind: 'scout', id: 'c', at: [6, 5] }]);
    squad.until(({ type }) => type === 'down');
    expect(commandFor('survivor2', squad.frame)).toBeUndefined();
    expect(cycle(squad, 'select', 2, ({ id }) => id)).toEqual(['c', 'hero']);
    expect(cycle(squad, 'order', 2, () => squad.frame.detail('c').order)).toEqual(['hold', 'follow']);
    expect(cycle(squad, 'freeFire', 2, () => squad.frame.freeFire)).toEqual([true, false]);
  });

  test('an enemy that the squad cannot see cannot be pointed at', () => {
    const { frame, ticks } = fight([hero([1, 1]), dummy('near', [3, 1]), dummy('hidden', [6, 1])], {
      grid: ['########', '#...#..#', '########'],
    });
    ticks(10);
    expect([unitAt(frame, [3.3, 1])?.id, unitAt(frame, [6, 1])]).toEqual(['near', undefined]);
  });
});

describe('a run', () => {
  const level = levelOf([
    hero([5, 5]),
    { kind: 'scout', id: 'mate', at: [4, 5] },
    { kind: 'rifleman', at: [15, 5], facing: 180 },
  ]);

  test('keeps only real changes, with the aim in hundredths', () => {
    const run = new Run(level, 1);
    for (const x of [7.001, 7.002, 7.016]) {
      run.control({ ...listening().sample(), aim: [x, -0.001] });
      run.step();
    }
    expect(run.recording().changes).toEqual([
      { tick: 0, aim: [7, 0] },
      { tick: 2, aim: [7.02, 0] },
    ]);
  });

  test('plays again exactly from its changes, and then ignores the player', () => {
    const played = new Run(level, 9);
    for (let tick = 0; tick < 200; tick++) {
      if (tick % 70 === 69) played.control(commandFor('select', played.game.frame));
      played.control({ move: [Math.sign(Math.sin(tick / 9)), 0], aim: [15, 5 + Math.sin(tick)], fire: tick % 30 < 9 });
      played.step();
    }
    const again = new Run(level, 9, { inputs: JSON.parse(JSON.stringify(played.recording().changes)), ticks: 200 });
    while (!again.isOver) {
      again.control({ move: [0, 1] });
      again.step();
    }
    expect(again.game.state()).toEqual(played.game.state());
  });
});
