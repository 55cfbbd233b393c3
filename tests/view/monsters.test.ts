import { expect, test } from 'vitest';
import { MONSTERS } from '../../src/content/monsters.ts';
import { ASPECTS } from '../../src/content/vocabulary.ts';
import { addWound } from '../../src/sim/body/wounds.ts';
import { isFromAspect } from '../../src/sim/frame/frame.ts';
import { piecesOf } from '../../src/view/figures/unit.ts';
import { shortestTurn } from '../../src/view/maths.ts';
import { SECTORS } from '../../src/view/openings.ts';
import { COLORS } from '../../src/view/palette.ts';
import { distance, room, scene, TOUGH } from '../systems/scene.ts';
import { watch } from './watch.ts';

const has = (fields) => (events) =>
  events.some((event) => Object.entries(fields).every(([name, value]) => event[name] === value));

function fight(kind, stats = {}) {
  const game = scene(room(30, 17, { '@': [10, 8], m: [17, 8] }), {
    '@': { ...TOUGH, evasion: 20 },
    m: { kind, facing: 180, ...stats },
  });
  return { game, monster: () => game.frame.unit('m'), card: () => game.frame.cards()[0], ...watch(game) };
}

test.each(ASPECTS)('the ground marked for "%s" is just where a shot finds the opening', (aspect) => {
  for (let turn = 0.003; turn < Math.PI * 2; turn += 0.01) {
    const isMarked = SECTORS[aspect].some(({ middle, width }) => Math.abs(shortestTurn(middle, turn)) <= width / 2);
    expect(isMarked, `at ${turn}`).toBe(isFromAspect(aspect, Math.cos(turn)));
  }
});

test.each(Object.keys(MONSTERS))('any moment of a fight with the %s shows its card and its opening', (kind) => {
  const { game, monster, card, after } = fight(kind, TOUGH);
  const seen = new Set();
  for (let moment = 0; moment < 150; moment++) {
    // One who stands still draws little but reactions.
    game.control({ aim: game.at('m'), fire: moment % 4 === 0, move: [0, moment % 10 < 5 ? 1 : -1] });
    const { names, fills, all } = after(11);
    const { opening, guardArc, facingX, facingY, x, y } = monster();
    if (!monster().seen || !card()) continue;
    expect(fills.includes(COLORS.opening)).toBe(opening !== null);
    if (opening) {
      seen.add('open');
      expect(names.some((name) => name.startsWith('OPEN '))).toBe(true);
      const facingOf = (mark) => ((mark.x - x) * facingX + (mark.y - y) * facingY) / Math.hypot(mark.x - x, mark.y - y);
      expect(all('marks/opening')).toHaveLength(SECTORS[opening.from].length);
      for (const target of all('marks/opening')) expect(isFromAspect(opening.from, facingOf(target))).toBe(true);
      for (const plate of all('marks/plate')) expect(isFromAspect(opening.from, facingOf(plate))).toBe(false);
    } else if (!card().isSpent) {
      seen.add('playing');
      expect(names.some((name) => name.endsWith(card().name.toUpperCase()))).toBe(true);
      expect(names.includes('marks/reaction')).toBe(card().isReaction);
      expect(names.includes('marks/plate')).toBe(guardArc > 0);
      expect(names.includes('marks/opening')).toBe(Boolean(card().area && card().opens));
      if (card().area) expect(fills).toContain(COLORS.danger);
    }
  }
  expect([...seen].sort()).toEqual(['open', 'playing']);
});

test('a chained card has another behind it', () => {
  const { card, until } = fight('reaper', { deck: [{ name: 'Jab', type: 'attack', chains: true }] });
  expect(until(() => card()?.age > 20).names).toEqual(expect.arrayContaining(['marks/chain', 'marks/card-back']));
});

test('a leap lands in the ring that was drawn before it', () => {
  const { game, monster, until } = fight('reaper', { deck: [{ name: 'Hop', type: 'move', style: 'leap' }] });
  const [ring] = until(() => monster().activity === 'winding-up').all('marks/dashed-ring');
  expect(distance([ring.x, ring.y], game.at('m'))).toBeGreaterThan(3);
  until(() => monster().activity === 'none');
  expect(distance([ring.x, ring.y], game.at('m'))).toBeLessThan(0.3);
});

test('a charge runs down the lane that was drawn before it', () => {
  const { game, monster, card, until } = fight('antelope', { deck: [{ name: 'Run', type: 'move', style: 'charge' }] });
  const arrows = until(() => monster().activity === 'winding-up').all('marks/chevron');
  const { to } = card().course;
  expect(arrows.length).toBeGreaterThan(5);
  game.control({ move: [0, 1] });
  until(() => monster().activity === 'none');
  expect(distance(to, game.at('m'))).toBeLessThan(1);
  for (const { y } of arrows) expect(y).toBeCloseTo(game.at('m')[1], 0);
});

test('a hit on the front throws sparks from the plates, and one on an opening bursts', () => {
  const deck = [{ name: 'Yawn', type: 'move', opening: { zone: 'head', from: 'all', seconds: 2 } }];
  const [plated, open] = [fight('antelope', { ai: 'off' }), fight('antelope', { deck })];
  for (const { game } of [plated, open]) game.control({ aim: game.at('m'), fire: true });
  const parried = plated.until(has({ met: 'front' }));
  expect(parried.names).not.toContain('effects/burst');
  expect(parried.all('effects/star')[0].x).toBeLessThan(plated.monster().x - plated.monster().radius);
  expect(open.until(has({ met: 'opening' })).names).toContain('effects/burst');
});

const PARTS = Object.entries(MONSTERS).flatMap(([kind, { parts }]) => Object.keys(parts).map((zone) => [kind, zone]));

test.each(PARTS)("the %s's broken %s changes its look, and lies on the ground for good", (kind, zone) => {
  const { game, monster, after } = fight(kind, { ai: 'off', ...TOUGH });
  const isOnBody = ({ x, y }) => distance([x, y], game.at('m')) < monster().radius * 2;
  const bodyIn = ({ names, all }) =>
    [...new Set(names)]
      .filter((name) => name.startsWith('beasts/'))
      .map((name) => [name, all(name).filter(isOnBody).length]);
  const whole = bodyIn(after(1));
  game.reachIn((world) => addWound(world, game.eid('m'), zone, 'severe'));
  const later = after(600);
  expect(new Map(bodyIn(later).filter(([, count]) => count > 0))).not.toEqual(new Map(whole));
  const pieces = piecesOf(monster().look, zone);
  expect(later.all(pieces[0].name).filter((piece) => !isOnBody(piece))).toHaveLength(pieces.length);
});

test('the listener says what it goes for, and the noise stays marked when its maker has left', () => {
  const { game, card, after, until } = fight('listener', {
    deck: [{ name: 'Shriek', type: 'attack', reach: 40, splash: 2, windupSeconds: 1.5 }],
  });
  expect(after(5).names).toContain('BLIND: GOES FOR NOISES');
  const shotFrom = game.at('@');
  game.control({ aim: [10, 0], fire: true });
  after(2);
  game.control({ fire: false, move: [0, 1] });
  const { names, all } = until(() => card()?.progress > 0.8);
  const [ring] = all('marks/dashed-ring');
  expect(distance([ring.x, ring.y], shotFrom)).toBeLessThan(1);
  expect(distance(game.at('@'), shotFrom)).toBeGreaterThan(3);
  expect(names).toEqual(expect.arrayContaining(['HEARD', 'effects/wave']));
  expect(names).not.toContain('effects/stone');
});
