import fc from 'fast-check';
import { expect, test } from 'vitest';
import { BUTTONS } from '../../src/content/controls.ts';
import { Echoes } from '../../src/coop/echoes.ts';
import { fromWire, moveSchema, toWire } from '../../src/coop/moves.ts';
import { SharedRun } from '../../src/coop/sharedRun.ts';
import { room, scene } from '../systems/scene.ts';

test('any change comes through the wire as it went in, to a hundredth', () => {
  const point = fc
    .tuple(fc.integer({ min: -9999, max: 9999 }), fc.integer({ min: -9999, max: 9999 }))
    .map((pair) => pair.map((whole) => whole / 100));
  const change = fc.record(
    {
      move: point,
      aim: point,
      goTo: point,
      select: fc.constant('a'),
      freeFire: fc.boolean(),
      ...Object.fromEntries(BUTTONS.map((button) => [button, fc.boolean()])),
    },
    { requiredKeys: [], noNullPrototype: true },
  );
  const comesThrough = (sent) => {
    const wires = toWire(sent).map((wire) => moveSchema.parse([0, wire])[1]);
    expect(Object.assign({}, ...wires.map(fromWire))).toEqual(sent);
  };
  fc.assert(fc.property(change, comesThrough), { seed: 1 });
});

test('an event is played once, however often it is predicted and wherever it ends up', () => {
  const echoes = new Echoes();
  const shot = (tick, unit = 'a') => ({ type: 'shot', unit, weapon: 'rifle', tick });
  expect(echoes.predicted([shot(10), shot(16)])).toHaveLength(2);
  echoes.rollBack();
  expect(echoes.predicted([shot(12), shot(13, 'b'), shot(18), shot(24)])).toEqual([shot(13, 'b'), shot(24)]);
  expect(echoes.confirmed([shot(12), shot(13, 'b'), shot(13, 'c')], 14)).toEqual([shot(13, 'c')]);
  echoes.rollBack();
  expect(echoes.predicted([shot(18), shot(24), shot(30)])).toEqual([shot(30)]);
});

test('a friend who turns out to have moved glides there, and the end waits to be confirmed', () => {
  const { game } = scene(
    room(30, 6, { '@': [1, 1], b: [1, 3] }),
    { b: 'player' },
    { objectives: [{ type: 'survive', seconds: 1.2 }] },
  );
  game.control({ join: { wish: 'b', mayBring: false } }, 1);
  const run = new SharedRun(game, 0, { tick: 0, hash: '' }, Infinity);
  run.pace.noteTrip(150);
  const frameWith = (tick, moves = []) => {
    run.receive(tick, moves);
    run.update(1000 / 60);
    return run.frame.unit('b').x;
  };
  for (let tick = 1; tick <= 50; tick++) frameWith(tick);
  const [east] = toWire({ move: [1, 0] });
  const shown = [frameWith(51, [[51, east, 1]])];
  const off = run.shownGame.frame.unit('b').x - shown[0];
  while (run.shownGame.frame.outcome === 'running') shown.push(frameWith(run.game.frame.tick + 1));

  expect(off).toBeGreaterThan(0.5);
  expect(Math.max(...shown.map((x, index) => x - (shown[index - 1] ?? 1)))).toBeLessThan(0.45);
  expect([run.frame.outcome, run.isOver]).toEqual(['running', false]);
  frameWith(80);
  expect([run.frame.outcome, run.isOver]).toEqual(['won', true]);
});
