import { expect, test } from 'vitest';
import { GEAR, GEAR_IDS, trophyOf } from '../../src/content/expedition/gear.ts';
import { INJURIES, MARKS } from '../../src/content/expedition/injuries.ts';
import { TRAITS } from '../../src/content/expedition/traits.ts';
import { MONSTERS } from '../../src/content/monsters.ts';
import { buy, equip, learn, purchasesFor, send, traitsOnOffer, unequip } from '../../src/expedition/camp.ts';
import { describePerk } from '../../src/expedition/describe.ts';
import { contentFor } from '../../src/expedition/gasRecipe.ts';
import { paradeOf } from '../../src/expedition/parade.ts';
import { beginExpedition } from '../../src/expedition/route.ts';
import { changed, going } from '../../src/expedition/state.ts';
import { idOf, unitOf } from '../../src/expedition/survivors.ts';
import { renderBodyDiagram } from '../../src/ui/BodyDiagramUI.ts';
import { dummy, room, scene } from '../systems/scene.ts';
import { at } from './support.ts';

const withFirst = (fields, rest = {}) =>
  changed(beginExpedition(1), (expedition) => {
    Object.assign(expedition, rest);
    Object.assign(expedition.roster[0], { traits: ['steady'], ...fields });
  });
const NAME = beginExpedition(1).roster[0].name;
const offer = ({ roster }, type) => purchasesFor(roster[0]).find((purchase) => purchase.type === type);

test('treating a severe injury leaves a mark, in the rules and on the diagram', () => {
  const before = withFirst({ injuries: ['broken-leg'] }, { supplies: 5 });
  const after = buy(before, offer(before, 'treat'));
  expect(after).toMatchObject({ supplies: 5 - offer(before, 'treat').cost });
  const [hurt, marked] = [before, after].map(({ roster }) => paradeOf(roster[0]));
  const id = idOf(before.roster[0]);
  expect([hurt, marked].map((frame) => [frame.detail(id).move, frame.detail(id).skill])).toEqual([
    [3.5, 90],
    [4.6, 100],
  ]);
  expect(renderBodyDiagram(id, hurt)).toMatch(/class="bandage".*Broken leg/s);
  expect(renderBodyDiagram(id, marked)).toMatch(/Bad knee: −8% speed, \+10 skill.*class="scar"/s);
});

test('nothing is bought without the supplies, or once a mission has begun', () => {
  const poor = withFirst({ medkits: 0 }, { supplies: 0 });
  expect(buy(poor, offer(poor, 'medkit'))).toEqual(poor);
  const gone = at('raid', undefined, { ...poor, supplies: 9 });
  expect(buy(gone, offer(gone, 'medkit'))).toEqual(gone);
});

test('buying all that is offered makes a survivor as good as new', () => {
  let now = withFirst(
    { medkits: 0, grenades: {}, injuries: ['concussion'], wear: { head: 3, torso: 2, arms: 0, legs: 1 } },
    { supplies: 50 },
  );
  while (purchasesFor(now.roster[0]).length > 0) now = buy(now, purchasesFor(now.roster[0])[0]);
  expect(unitOf(now.roster[0])).toMatchObject({
    armor: { head: 3, torso: 5 },
    medkits: 1,
    grenades: { gas: 2, f1: 2 },
    marks: [],
  });
});

test('armor goes on its zone, and a second piece there takes the first one’s place', () => {
  const helmeted = equip(withFirst({}, { stash: ['helmet', 'frill-hood'] }), NAME, 'helmet');
  expect(unitOf(helmeted.roster[0]).armor).toEqual({ head: 9, torso: 5, arms: 2, legs: 2 });
  const hooded = equip(helmeted, NAME, 'frill-hood');
  expect([hooded.roster[0].gear, hooded.stash]).toEqual([['frill-hood'], ['helmet']]);
  expect(unequip(hooded, NAME, 'frill-hood').stash).toEqual(['helmet', 'frill-hood']);
  expect(equip(hooded, NAME, 'plates')).toEqual(hooded);
});

test('a survivor learns one of two traits at two wins, and no other', () => {
  const [green, seasoned] = [1, 2].map((wins) => withFirst({ wins }));
  expect(traitsOnOffer(green, green.roster[0])).toEqual([]);
  const [one, other] = traitsOnOffer(seasoned, seasoned.roster[0]);
  expect(learn(learn(seasoned, NAME, one), NAME, other).roster[0].traits).toEqual(['steady', one]);
});

test('from one to four go', () => {
  const five = beginExpedition(1, 1, 'wreckers');
  const names = five.roster.map(({ name }) => name);
  const sent = (chosen) => going(send(five, chosen)).map(({ name }) => name);
  expect([sent(names.slice(1)), sent(names), sent([])]).toEqual([names.slice(1), names.slice(0, 4), names.slice(0, 4)]);
});

test('every perk says what it does, and every monster’s part is some gear', () => {
  for (const perk of [GEAR, TRAITS, INJURIES, MARKS].flatMap(Object.values)) {
    expect(`${perk.name}: ${describePerk(perk)}`).toMatch(/^\w.*: .{5}/);
    if (perk.reflexes) expect(perk.text, perk.name).toBeDefined();
  }
  const parts = Object.entries(MONSTERS).flatMap(([kind, { parts }]) =>
    Object.keys(parts).map((zone) => trophyOf(kind, zone)),
  );
  expect(parts.toSorted()).toEqual(GEAR_IDS.filter((id) => GEAR[id].from).toSorted());
});

test('changes to the gas combine: it passes a mask, kills, and spreads from the body', () => {
  const gassedWith = (...gear) => {
    const cast = { a: dummy({ hp: 5, mask: true }), b: dummy() };
    const game = scene(room(30, 7, { '@': [1, 1], a: [16, 3], b: [18, 3] }), cast, {
      content: contentFor(gear.map((id) => GEAR[id])),
    });
    game.explode('gas', [11.5, 3]).seconds(6);
    return [
      game.all('status', { unit: 'a', on: true }).length > 0,
      game.unit('a').down,
      'aggression' in game.unit('b').statuses,
    ];
  };
  expect(gassedWith('blister-agent', 'contagion')).toEqual([false, false, false]);
  expect(gassedWith('solvent', 'contagion')).toEqual([true, false, false]);
  expect(gassedWith('solvent', 'blister-agent')).toEqual([true, true, false]);
  expect(gassedWith('solvent', 'blister-agent', 'contagion')).toEqual([true, true, true]);
});
