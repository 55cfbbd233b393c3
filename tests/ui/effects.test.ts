import { expect, test } from 'vitest';
import { commandFor, nextEnemy } from '../../src/input/commands.ts';
import { renderBodyDiagram } from '../../src/ui/BodyDiagramUI.ts';
import { fight, tackGun } from './fight.ts';
import { at, civilian, dummy, hero, splitGrid } from './room.ts';

const content = {
  statuses: { venom: { eachTurn: [{ damage: 30 }] }, stun: { name: 'Frozen' }, haste: { moveFactor: 2 } },
  clouds: { acid: { name: 'Acid mist', inside: [{ damage: 30 }] } },
  weapons: { lash: { extends: 'knife', damage: 0, onHit: [{ damage: 30 }] } },
  grenades: { caltrops: { effects: [{ wound: 'severe', zone: 'torso' }] } },
};
const onHero = (effect) => ({ content, triggers: [at(0.05, { ...effect, on: 'hero' })] });
const frail = () => hero([5, 5], { hp: 15 });

test.each([
  ['Burning', 'Survivor is hurt (Burning)', [frail()], onHero({ cloud: 'fire' })],
  ['Venom', 'Survivor is hurt (Venom)', [frail()], onHero({ status: 'venom', seconds: 9 })],
  ['Acid mist', 'Survivor is hurt (Acid mist)', [frail()], onHero({ cloud: 'acid' })],
  ['a hazard', 'Survivor is hurt', [frail()], onHero({ damage: 50 })],
  [
    "Raider's Lash",
    'Survivor is hurt (Lash)',
    [frail(), { kind: 'raider', at: [7, 5], facing: 180, weapon: 'lash' }],
    { content },
  ],
  ['bleeding from Caltrops', 'Survivor: severe wound, torso (Caltrops)', [frail()], onHero({ explode: 'caltrops' })],
])('a fall to %s is in the log and the last blows', (cause, line, entities, rest) => {
  const { until, journal, logged } = fight(entities, rest);
  until(({ type }) => type === 'down');
  const fall = journal.falls.fallen.get('hero');
  expect(logged()).toContain(line);
  expect(fall.cause).toBe(cause);
  expect(fall.blows.reduce((sum, { hpLost }) => sum + hpLost, 0)).toBe(15);
});

test.each([
  ['venom', 'Survivor: Venom', 'bad'],
  ['stun', 'Survivor: Frozen', 'bad'],
  ['blind', 'Survivor is blinded', 'bad'],
  ['haste', 'Survivor: Haste', 'plain'],
])('the status %s is logged as "%s"', (status, text, tone) => {
  const { ticks, journal } = fight([hero([5, 5])], onHero({ status, seconds: 1 }));
  ticks(5);
  expect(journal.log.entries).toMatchObject([{ text, tone }]);
});

test('gas is blamed for madness, but not for that of a dart', () => {
  const gassed = fight([hero([5, 5]), dummy('a', [9, 5])], { triggers: [at(0, { explode: 'gas', on: 'a' })] });
  const darted = fight([hero([5, 5], { weapon: 'dart-gun' }), dummy('a', [9, 5])]);
  darted.game.control({ aim: [9, 5], fire: true });
  for (const { until } of [gassed, darted]) until(({ type }) => type === 'status');
  expect(gassed.logged()).toContain('Rifleman is maddened by the gas');
  expect(darted.logged()).toContain('Rifleman is maddened');
});

test("an effect tells no more of an enemy's state than its diagram", () => {
  const triggers = [at(0, { damage: 7, on: 'a' }, { wound: 'minor', zone: 'legs', on: 'a' }, { heal: 5, on: 'a' })];
  const [keen, dull] = [70, 10].map((perception) => {
    const { ticks, journal } = fight([hero([5, 5], { perception }), dummy('a', [9, 5])], { triggers });
    ticks(5);
    return journal.log.entries.map(({ text, hpLost }) => [text, hpLost]);
  });
  expect(keen).toEqual([
    ['Rifleman is hurt', 7],
    ['Rifleman: minor wound, legs', 0],
    ['Rifleman is healed', 0],
  ]);
  expect(dull).toEqual([['Rifleman is hurt', 0]]);
});

test('a walk past a follower, a key and a switch is logged by name', () => {
  const { game, ticks, until, logged } = fight(
    [
      hero([4, 5]),
      civilian('vale', [5, 6], { name: 'Dr. Vale', follows: true, ai: 'on' }),
      { kind: 'key', id: 'brass', name: 'Brass key', at: [7, 5] },
      { kind: 'loot', name: 'Gold watch', at: [9, 5] },
    ],
    {
      grid: splitGrid,
      locks: [{ at: [12, 5], key: 'brass' }],
      triggers: [{ when: { use: [23, 5], text: 'Seal the vault' }, do: [{ close: [12, 5] }] }],
    },
  );
  game.control({ move: [1, 0] });
  ticks(300);
  game.control({ use: true });
  until(({ type }) => type === 'tile');
  expect(logged()).toEqual([
    'Dr. Vale follows the squad',
    'Survivor takes Brass key',
    'A door is unlocked',
    'Survivor takes Gold watch',
    'Survivor uses a switch: Seal the vault',
    'A door locks',
  ]);
});

test.each([
  ['an enemy', dummy('a', [7, 5]), [], 'good'],
  ['a bystander', civilian('a', [7, 5]), [], 'plain'],
  ['a charge', civilian('a', [7, 5]), [{ type: 'protect', ids: ['a'] }], 'bad'],
])('the fall of %s has its own tone', (_, victim, objectives, tone) => {
  const { game, until, journal } = fight([hero([5, 5], { weapon: 'tack-gun' }), victim], {
    ...tackGun(99),
    objectives,
  });
  game.control({ aim: [7, 5], fire: true });
  until(({ type }) => type === 'down');
  expect(journal.log.entries.find(({ text }) => /downs|is down/.test(text)).tone).toBe(tone);
});

test('neutrals are read after the enemies, however near they stand', () => {
  const { frame } = fight([hero([5, 5]), civilian('near', [6, 5]), dummy('far', [12, 5])]);
  expect([null, 'far', 'near'].map((current) => nextEnemy(frame, current))).toEqual(['far', 'near', 'far']);
});

test('each of many grenades can be readied, and shows in the kit when it is', () => {
  const own = Array.from({ length: 12 }, (_, index) => `bomb-${index}`);
  const { game, frame } = fight(
    [
      hero([5, 5], {
        weapon: 'none',
        grenades: Object.fromEntries(['smoke', 'fire', ...own].map((kind) => [kind, 1])),
      }),
    ],
    { content: { grenades: Object.fromEntries(own.map((kind) => [kind, { name: `<${kind}>` }])) } },
  );
  const readied = frame.detail('hero').grenades.map(() => {
    game.control(commandFor('grenade', frame));
    return renderBodyDiagram('hero', frame).match(/"item ready" title="(.*?)"/)[1];
  });
  expect(new Set(readied).size).toBe(18);
  expect(readied).toEqual(expect.arrayContaining(['Smoke', 'Fire', '&#60;bomb-11&#62;']));
  const kit = renderBodyDiagram('hero', frame);
  expect(kit).toContain('Fists');
  expect(kit).not.toMatch(/class="ammo|src=""/);
});
