import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { ACTIONS, DEFAULT_BINDINGS, isPadCode, PAD } from '../../src/input/actions.ts';
import { bindingsWith, rebind } from '../../src/input/bindings.ts';
import { PadReader } from '../../src/input/gamepad.ts';
import { Input } from '../../src/input/input.ts';
import { keyFor, keyForName } from '../../src/input/keyNames.ts';
import { assignSource, layoutOf, sourceMoved } from '../../src/input/padLayout.ts';
import { StickAim } from '../../src/input/stickAim.ts';
import { pastDeadZone } from '../../src/input/sticks.ts';
import { dragStick, liftStick } from '../../src/input/touch.ts';
import { DEFAULT_SETTINGS } from '../../src/storage/settings.ts';
import { fight } from '../ui/fight.ts';
import { dummy, hero } from '../ui/room.ts';

function playing(putPinBack = () => {}) {
  const heard = [];
  const input = new Input({
    press: (action) => heard.push(action),
    click() {},
    putPinBack,
    focusLost: () => heard.push('focus lost'),
  });
  input.mode = 'live';
  return { input, heard };
}

describe('rebinding', () => {
  test('a key that is taken is exchanged for the old one', () => {
    const { rebound, displaced } = rebind(DEFAULT_BINDINGS, 'dodge', 'KeyC', 'KeyR');
    expect(displaced).toBe('reload');
    expect(rebound).toEqual({ dodge: ['KeyR', PAD.leftBumper], reload: ['KeyC', PAD.x] });
    expect(rebind(bindingsWith(rebound), 'dodge', 'KeyR', 'KeyC').rebound).toEqual({});
  });

  test('no series of changes gives a key two actions, or is read back differently', () => {
    const change = fc.tuple(
      fc.constantFrom(...ACTIONS.filter((action) => action !== 'menu')),
      fc.nat(3),
      fc.constantFrom('KeyW', 'KeyG', 'KeyJ', 'Mouse0', PAD.a, undefined),
    );
    const holds = (changes) => {
      let bindings = DEFAULT_BINDINGS;
      for (const [action, slot, code] of changes) {
        bindings = bindingsWith(rebind(bindings, action, bindings[action][slot], code).rebound);
        const all = Object.values(bindings).flat();
        expect(new Set(all).size).toBe(all.length);
        if (code) expect(bindings[action]).toContain(code);
      }
    };
    fc.assert(fc.property(fc.array(change), holds), { seed: 1 });
  });

  test('stored bindings cannot take the menu away', () => {
    const bindings = bindingsWith({ menu: [], fire: ['Escape', 'KeyR'], teleport: ['KeyW'] });
    expect([bindings.menu, bindings.fire, bindings.reload, bindings.up[0]]).toEqual([
      DEFAULT_BINDINGS.menu,
      ['KeyR'],
      [PAD.x],
      'KeyW',
    ]);
  });

  test('a default gives way to a key that the player has bound elsewhere', () => {
    const bindings = bindingsWith({ dodge: ['KeyB'], heal: ['Digit5'] });
    expect([bindings.dodge, bindings.callShot, bindings.heal, bindings.callHead]).toEqual([
      ['KeyB'],
      ['Mouse1'],
      ['Digit5'],
      [],
    ]);
  });

  test('every action has a name on every device', () => {
    for (const device of ['keyboard', 'gamepad', 'touch'])
      expect(ACTIONS.filter((action) => keyFor(action, DEFAULT_BINDINGS, device) === 'Unbound')).toEqual([]);
    expect(['throw', 'move'].map((name) => keyForName(name, DEFAULT_BINDINGS, 'gamepad'))).toEqual([
      'LT',
      'Left stick',
    ]);
    expect(Object.values(DEFAULT_BINDINGS).flat().filter(isPadCode).sort()).toEqual(Object.values(PAD).sort());
  });
});

describe('a gamepad', () => {
  const pad = (axes, ...down) => ({
    id: 'pad',
    index: 0,
    isStandard: true,
    axes,
    restingAxes: [],
    buttons: Object.values(PAD).map((code) => Number(down.includes(code))),
  });

  test('has a round dead zone that keeps the direction', () => {
    expect(pastDeadZone([0.14, 0.14], 0.2)).toEqual([0, 0]);
    const [x, y] = pastDeadZone([0.6, 0.1], 0.2);
    expect(y / x).toBeCloseTo(1 / 6);
    expect(Math.hypot(...pastDeadZone([1, 1], 0.2))).toBeCloseTo(1);
  });

  test('walks as fast as it is pushed, past the dead zone in the settings', () => {
    const { input } = playing();
    const settings = { ...DEFAULT_SETTINGS };
    const reader = new PadReader(input, settings);
    const speed = (push) => {
      reader.poll(16, [pad([push, 0, 0, 0])]);
      return input.sample().move[0];
    };
    expect([speed(1), speed(0.575), speed(0.19)]).toEqual([1, 0.5, 0]);
    settings.moveDeadZone = 0.6;
    expect(speed(0.575)).toBe(0);
  });

  test('sprints from a click of the stick until it stops', () => {
    const { input } = playing();
    const reader = new PadReader(input, DEFAULT_SETTINGS);
    const sprints = [pad([1, 0], PAD.leftStick), pad([1, 0]), pad([0, 0])].map((now) => {
      reader.poll(16, [now]);
      return input.sample().sprint;
    });
    expect(sprints).toEqual([true, true, false]);
  });

  test('lets go of everything when unplugged', () => {
    const { input, heard } = playing();
    const reader = new PadReader(input, DEFAULT_SETTINGS);
    reader.poll(16, [pad([1, 0], PAD.rightTrigger)]);
    reader.poll(16, []);
    expect(heard).toEqual(['fire', 'focus lost']);
    expect(input.sample()).toMatchObject({ move: [0, 0], fire: false });
  });

  test('with a stuck button does not take over from the keyboard', () => {
    const { input } = playing();
    const reader = new PadReader(input, DEFAULT_SETTINGS);
    reader.poll(16, [pad([0, 0], PAD.y)]);
    input.device = 'keyboard';
    reader.poll(16, [pad([0, 0], PAD.y)]);
    expect(input.device).toBe('keyboard');
  });
});

describe('a gamepad that the browser does not know', () => {
  const RESTING = [0, 0, -1, 0, 0, -1, 0, 0];
  const pad = (axes = {}, ...down) => ({
    id: 'odd pad',
    index: 0,
    isStandard: false,
    axes: Object.assign([...RESTING], axes),
    restingAxes: RESTING,
    buttons: Array.from({ length: 11 }, (_, button) => Number(down.includes(button))),
  });

  test('with triggers for axes, it aims nowhere at rest, fires by the trigger and opens the menu by Start', () => {
    const { input, heard } = playing();
    const reader = new PadReader(input, DEFAULT_SETTINGS);
    reader.poll(16, [pad({}, 7)]);
    expect([heard, input.sticks.aim]).toEqual([['menu'], [0, 0]]);
    reader.poll(16, [pad({ 4: 1, 5: 1 })]);
    expect([heard, input.sticks.aim]).toEqual([
      ['menu', 'fire'],
      [0, 1],
    ]);
  });

  test('takes what was pushed, and never a trigger that springs back', () => {
    expect(sourceMoved(pad(), pad({ 1: -1 }))).toBe('-a1');
    expect(sourceMoved(pad(), pad({ 2: 1 }))).toBe('+a2');
    expect(sourceMoved(pad({}, 0), pad({}, 0, 3))).toBe('b3');
    expect(sourceMoved(pad({ 2: 1 }), pad())).toBeUndefined();
  });

  test('an axis given to one stick leaves the other', () => {
    const { input } = playing();
    const layout = assignSource(layoutOf(pad(), {}), 'aimX', '-a0');
    const reader = new PadReader(input, { ...DEFAULT_SETTINGS, padLayouts: { 'odd pad': layout } });
    reader.poll(16, [pad({ 0: 1 }, 0)]);
    expect(input.sticks).toEqual({ move: [0, 0], aim: [-1, 0] });
  });
});

describe('aiming by stick', () => {
  const aimed = (stick, assists) => {
    const { frame, ticks } = fight([hero([5, 5]), dummy('foe', [13, 5])]);
    ticks(10);
    const { input } = playing();
    const aim = new StickAim();
    input.sticks.aim = stick;
    aim.update(input, frame, assists, 16);
    return aim.from(frame)[1] - 5;
  };

  test('the assist turns a near miss into a hit, and leaves a wide one alone', () => {
    expect(aimed([1, 0.1], false)).toBeCloseTo(0.8, 1);
    expect(aimed([1, 0.1], true)).toBeLessThan(0.3);
    expect(aimed([1, 0.3], true)).toBe(aimed([1, 0.3], false));
  });

  test('a throw keeps its reach when the stick springs back', () => {
    const { frame } = fight([hero([5, 5])]);
    const { input } = playing();
    const aim = new StickAim();
    input.press(PAD.leftTrigger);
    for (const push of [...Array(60).fill(1), 0.5, 0.1, 0, 0]) {
      input.sticks.aim = [push, 0];
      aim.update(input, frame, true, 16);
    }
    expect(aim.from(frame)[0] - 5).toBeGreaterThan(17);
  });

  test.each([
    ['lifted', [1, 0], false, 1],
    ['dragged back', [0.1, 0], false, 0],
    ['broken off', [1, 0], true, 0],
  ])('a finger’s throw that is %s', (_, last, isBrokenOff, grenades) => {
    const { game, frame } = fight([hero([5, 5])]);
    const { input } = playing(() => game.control({ reload: true }));
    const steps = [
      () => dragStick(input, 'throw', [1, 0]),
      () => dragStick(input, 'throw', last),
      () => liftStick(input, 'throw', isBrokenOff),
    ];
    for (const step of steps) {
      step();
      game.control(input.sample());
      game.step();
    }
    expect(frame.grenades()).toHaveLength(grenades);
    expect(frame.unit('hero').activity).not.toBe('cooking');
  });
});
