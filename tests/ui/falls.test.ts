import { expect, test } from 'vitest';
import { fight, tackGun, wounds } from './fight.ts';
import { hero } from './room.ts';

const NO_ARMOR = { head: 0, torso: 0, arms: 0, legs: 0 };
const frail = (stats = {}) => hero([5, 5], { hp: 20, armor: NO_ARMOR, ...stats });
const foe = (kind, stats = {}) => ({ kind, id: 'foe', at: [7, 5], facing: 180, ...stats });
const explode = (kind) => ({ triggers: [{ when: { seconds: 0.1 }, do: [{ explode: kind, at: [6, 5] }] }] });

function fallOf({ until, journal }) {
  until(({ type, unit }) => type === 'down' && unit === 'hero');
  return journal.falls.fallen.get('hero');
}

test.each([
  ["Rifleman's Rifle", [frail(), foe('rifleman')]],
  ["Knight's Sword", [frail(), foe('knight')]],
  ["Antelope's Bite", [frail(), foe('antelope', { deck: [{ name: 'Bite', type: 'attack', reach: 3, dice: 4 }] })]],
  ['Frag blast', [frail()], explode('frag')],
  ['bleeding from an old wound', [frail({ wounds: wounds('torso', 'severe') })]],
  ['Nails shrapnel', [frail()], { ...explode('nails'), content: { grenades: { nails: { shards: 100 } } } }],
])('a survivor falls to %s, and the blows add up', (cause, entities, rest = {}) => {
  const fall = fallOf(fight(entities, rest));
  expect(fall.cause).toBe(cause);
  expect(fall.blows.reduce((sum, { hpLost }) => sum + hpLost, 0)).toBe(20);
});

test('a barrel names who set it off, and a grenade its owner', () => {
  const range = fight([frail({ weapon: 'tack-gun' }), { kind: 'barrel', at: [7, 5] }], tackGun(30));
  range.game.control({ aim: [7, 5], fire: true });
  expect(fallOf(range).cause).toBe('Barrel blast, set off by Survivor');

  const fumble = fight([frail()]);
  fumble.game.control({ grenade: 'f1', throw: true });
  expect(fallOf(fumble).cause).toBe("Survivor's own F-1 blast");
});

test('bleeding names who opened the wound, not who struck last', () => {
  const charge = (name, damage) => ({ name, damage, radius: 6 });
  const run = fight([frail({ hp: 50 })], {
    content: { grenades: { mine: charge('Mine', 30), squib: charge('Squib', 2) } },
    triggers: ['mine', 'squib'].map((kind, index) => ({
      when: { seconds: 0.5 + index },
      do: [{ explode: kind, at: [6, 5] }],
    })),
  });
  expect(fallOf(run)).toEqual({
    cause: 'bleeding from Mine blast',
    blows: [
      { cause: 'Mine blast', places: ['torso'], count: 1, hpLost: 30 },
      { cause: 'Squib blast', places: ['torso'], count: 1, hpLost: 2 },
      { cause: 'bleeding from Mine blast', places: [], count: 4, hpLost: 18 },
    ],
  });
});
