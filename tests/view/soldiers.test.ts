import { expect, test } from 'vitest';
import { addWound } from '../../src/sim/body/wounds.ts';
import { applyStatus } from '../../src/sim/status/statuses.ts';
import { dummy, room, scene, TOUGH } from '../systems/scene.ts';
import { watch } from './watch.ts';

function meet(cast) {
  const marks = { '@': [4, 8], a: [12, 8], ...(cast.b && { b: [15, 8] }) };
  const game = scene(room(30, 17, marks), { '@': TOUGH, ...cast });
  const wound = (zone, severity) => game.reachIn((world) => addWound(world, game.eid('a'), zone, severity));
  const afflict = (status, ticks) => game.reachIn((world) => applyStatus(world, game.eid('a'), status, ticks));
  return { unit: (id) => game.frame.unit(id), wound, afflict, ...watch(game) };
}

const acts = (act) => (events) => events.some((event) => event.act === act);
const soldier = (stats) => ({ kind: 'rifleman', facing: 180, hp: 500, ...stats });

test('a shield is held in front, swings aside in a daze, and falls when it breaks', () => {
  const { unit, wound, afflict, after } = meet({ a: { kind: 'shield-bearer', ai: 'off', facing: 180 } });
  const ahead = (picture) => unit('a').x - picture.all('people/shield')[0].x;
  expect(ahead(after(1))).toBeGreaterThan(0.4);
  afflict('stun', 10);
  const dazed = after(1);
  expect(dazed.all('people/shield:bleached')[0].x).toBeGreaterThan(unit('a').x - 0.2);
  wound('arms', 'moderate');
  const { names } = after(300);
  expect(names).not.toContain('people/shield');
  expect(names).toContain('people/fallen-shield');
});

test('a wounded soldier shows it and calls out, until a medic has seen to it', () => {
  const { unit, wound, after, until } = meet({ a: soldier(), b: soldier({ kind: 'field-medic' }) });
  expect(after(60).names).not.toContain('marks/drop');
  wound('legs', 'moderate');
  expect(until(acts('call-medic')).names).toEqual(expect.arrayContaining(['MEDIC!', 'marks/drop']));
  expect(until(() => unit('b').activity === 'healing').names).toContain('marks/heal');
  const { names } = until((events) => events.some(({ type }) => type === 'heal'));
  expect(names).toContain('people/bandage');
  expect(names).not.toContain('marks/drop');
});

test('a soldier who breaks carries a white flag', () => {
  const { wound, after, until } = meet({ a: soldier({ tactics: { nerve: 10 } }) });
  expect(after(60).names).not.toContain('marks/routed');
  wound('torso', 'minor');
  expect(until(acts('rout')).names).toContain('marks/routed');
});

test('a mask that goes on rises over its wearer, and then stays on its face', () => {
  const { after, until } = meet({ a: soldier({ tactics: { maskSeconds: 1 } }) });
  expect(until(acts('mask-on')).all('people/mask')).toHaveLength(2);
  expect(after(90).all('people/mask')).toHaveLength(1);
});

test("a figure takes a status's color for as long as it lasts, but a brawler keeps its own and glows", () => {
  const { afflict, after } = meet({ a: dummy() });
  const looksOf = ({ names }) => ({
    dyed: names.includes('people/rifleman-torso:bleached'),
    glows: names.includes('effects/aura'),
  });
  afflict('aggression', 60);
  expect(looksOf(after(1))).toEqual({ dyed: false, glows: true });
  afflict('stun', 20);
  expect(looksOf(after(1))).toEqual({ dyed: true, glows: true });
  expect(looksOf(after(30))).toEqual({ dyed: false, glows: true });
  expect(looksOf(after(60))).toEqual({ dyed: false, glows: false });
});
