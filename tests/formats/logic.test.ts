import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { Game } from '../../src/sim/game.ts';
import { load, read } from './support.ts';

const level = (fields, ...entities) => ({
  grid: ['....+...'],
  entities: [{ kind: 'player', id: 'hero', at: [0, 0] }, { kind: 'raider', id: 'guard', at: [7, 0] }, ...entities],
  ...fields,
});
const trigger = (when, ...effects) => ({ triggers: [{ when, do: effects }] });
const doing = (...effects) => trigger({ seconds: 0 }, ...effects);

test('the fixture with every field of logic loads cleanly', () => {
  expect(read(readFileSync(new URL('fixtures/version-1-logic.json', import.meta.url), 'utf8')).said).toBe('');
});

describe('an error', () => {
  test.each([
    [trigger({ collect: 'guard' }), /the raider "guard" is not a pickup/],
    [trigger({ all: [{ not: { spotted: 'gaurd' } }] }), /unknown id "gaurd"; did you mean "guard"/],
    [trigger({ hpBelow: 0.5 }), /needs "unit"/],
    [trigger({ use: [9, 9] }), /the switch at \[9, 9\] is off the grid/],
    [trigger({ any: Array(201).fill({ seconds: 1 }) }), /201 conditions, past the limit of 200/],
    [doing({ damage: 5 }), /"damage" needs "on": the id of a unit, or "at"/],
    [doing({ explode: 'gas' }), /"explode" needs "at"/],
    [doing({ status: 'burnin', seconds: 1, on: 'hero' }), /unknown status "burnin"; did you mean "burning"/],
    [doing({ wait: 1, win: 'Yes' }), /has both "wait" and "win"/],
    [{ objectives: [{ type: 'escort', ids: ['guard'] }] }, /needs an exit/],
    [{ content: { units: { boss: { look: 'dragon' } } } }, /unknown look "dragon"/],
  ])('%j', (fields, message) => {
    const { level: loaded, said } = read(level(fields));
    expect(said).toMatch(message);
    expect(loaded).toBeNull();
  });
});

describe('a fault that the first release took for an unknown key is a warning, and the level runs', () => {
  test.each([
    [{ factions: ['red'] }, /"factions" must be an object/],
    [{ factions: { red: { hostile: ['blu'] }, blue: {} } }, /unknown faction "blu"; did you mean "blue"/],
    [
      { legend: { r: { kind: 'raider', faction: 'pirates' } } },
      /unknown faction "pirates".*define it under "factions"/,
    ],
    [{ locks: 3 }, /must be an object/],
    [{ locks: [{ at: [1, 0], key: 'nothing' }] }, /no door at \[1, 0\].*unknown id "nothing"/s],
    [{ looks: { boss: { image: 'https://example.org/a.png' } } }, /"boss" is not shown/],
    [{ sounds: { bell: 'bell.wav' } }, /"bell" is not played/],
    [{ objectives: [{ type: 'eliminate', id: {}, within: 'soon', hidden: true }] }, /"within" must be a number/],
    [{ content: { grenades: { gas: { effects: [{ cloud: 'fog' }, 'sparkles'] } } } }, /unknown cloud "fog"/],
    [{ content: { statuses: { a: { extends: 'b' }, b: { extends: 'a' } }, items: { raider: {}, odd: 5 } } }, /loop/],
    [
      { content: { statuses: Object.fromEntries(Array.from({ length: 26 }, (_, index) => [`s${index}`, {}])) } },
      /25 statuses at most/,
    ],
    [doing({ message: 'Hello', wait: 2 }), /"wait" is ignored beside "message"/],
    [doing({ explode: 'gas', at: [1, 0], on: 'nobody' }), /unknown id "nobody"/],
    [trigger({ enter: [0, 0, 1, 1], unit: 'nobody' }), /unknown id "nobody"/],
    [{ triggers: [{ when: { seconds: 0 }, repeat: 'always', do: [] }] }, /"repeat" must be true or false/],
  ])('%j', (fields, message) => {
    const { level: loaded, said } = read(level(fields));
    expect(said).toMatch(message);
    const game = new Game(loaded, 1);
    game.intervene({ explode: { grenade: 'gas', at: [7, 0] } });
    for (let tick = 0; tick < 5; tick++) game.step();
  });
});

test.each([
  [trigger({ variable: 'alrm' }, { set: 'alarm', to: 1 }), /nothing changes the variable "alrm"; did you mean "alarm"/],
  [doing({ cloud: 'gas', at: [1, 0], duration: 5 }), /"duration" is ignored; did you mean "seconds"/],
  [{ locks: [{ at: [0, 4] }] }, /did you mean \[4, 0\]/],
  [doing({ reveal: 'escape' }), /no objective has the id "escape"/],
  [doing({ say: 'Halt', by: 'gaurd' }), /did you mean "guard"/],
  [{ locks: [{ at: [4, 0], key: 'brass' }] }, /the key "brass" at \[6, 0\], which is behind that same locked door/],
])('a likely slip in %j is a warning', (fields, message) => {
  const { level: loaded, said } = read(level(fields, { kind: 'key', id: 'brass', at: [6, 0] }));
  expect(said).toMatch(message);
  expect(loaded).not.toBeNull();
});

describe('a level’s own kind with the name of a newer one of the game’s', () => {
  const catalogOf = (content, ...entities) => new Game(load(level({ content }, ...entities)), 1).frame.catalog;

  test('wins in any group', () => {
    const content = { units: { smoke: {}, none: {} }, props: { key: {} }, weapons: { fire: {} } };
    const kinds = ['smoke', 'none', 'key', 'fire'].map((kind) => ({ kind, at: [2, 0] }));
    const { grenades, items } = catalogOf(content, ...kinds, { kind: 'civilian', at: [3, 0] });
    expect([grenades.byKind.has('smoke'), grenades.byKind.has('fire'), items.byKind.has('key')]).toEqual([
      false,
      false,
      false,
    ]);
  });

  test('starts afresh in its own, unless it extends itself', () => {
    const effectsOf = (smoke) =>
      new Game(read(level({ content: { grenades: { smoke } } })).level, 1).frame.catalog.grenades.byKind.get('smoke')
        .effects;
    expect(effectsOf({ damage: 5 })).toEqual([{ blast: 5 }]);
    expect(effectsOf({ extends: 'smoke', damage: 5 })).toEqual([{ cloud: 'smoke' }, { blast: 5 }]);
  });

  test('is still found however it is typed', () => {
    const { entities } = load(level({ content: { units: { dartgun: {} } } }, { kind: 'Dart-Gun', at: [2, 0] }));
    expect(entities.at(-1).kind).toBe('dartgun');
  });
});
