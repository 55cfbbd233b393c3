import { expect, test } from 'vitest';
import { room, TOUGH } from '../systems/scene.ts';
import { me, play } from './play.ts';

const GROUND = room(26, 22, { '@': [7, 11], M: [16, 11] });
const SWIPE = { type: 'attack', reach: 5, arc: 50, windupSeconds: 1 };
const plated = (from) => ({
  kind: 'antelope',
  id: 'monster',
  facing: 180,
  ...TOUGH,
  armor: { head: 30, torso: 30, arms: 30, legs: 30 },
  deck: [{ ...SWIPE, opening: { zone: 'arms', from, seconds: 1.8 } }],
});
const spar = (monster, stats = {}, options = {}) =>
  play(GROUND, { '@': me({ ...TOUGH, ...stats }), M: monster }, { seconds: 20, ...options });
const calls = ({ changes }) => changes.flatMap(({ calledShot }) => calledShot?.zone ?? []);

test.each(['flank', 'rear'])('it gets around to an open %s, and wastes few shots on armor', (from) => {
  const { all } = spar(plated(from), {}, { tools: { calledShots: false } });
  const found = all('hit', { unit: 'monster', met: 'opening' }).length;
  expect(found).toBeGreaterThan(10);
  expect(found).toBeGreaterThan(all('shot').length / 2);
});

test('it calls the open zone only if its survivor can read it', () => {
  expect(new Set(calls(spar(plated('rear'), { perception: 55 })))).toEqual(new Set(['arms']));
  expect(calls(spar(plated('rear'), { perception: 54 }))).toEqual([]);
});

test('it takes over a mate who can read the monster', () => {
  const grid = room(26, 22, { '@': [7, 11], k: [7, 13], M: [16, 11] });
  const legend = { '@': me({ perception: 30 }), k: me({ id: 'keen' }), M: plated('flank') };
  expect(play(grid, legend, { seconds: 5 }).frame.steered).toBe('keen');
});

test('it is caught by a mark that is quicker than a person, and seldom by a slow one', () => {
  const mauled = (windupSeconds) => {
    const deck = [{ type: 'attack', reach: 30, splash: 5, windupSeconds }];
    const { all } = spar({ ...plated('all'), deck }, { evasion: 10 }, { seconds: 30 });
    return all('maul').length / all('strike').length;
  };
  expect(mauled(0.6)).toBeGreaterThan(0.3);
  expect(mauled(1.8)).toBeLessThan(0.15);
});

test('it gives a blind monster a noise to strike at, lays smoke, and wins', () => {
  const { outcome, all } = play(
    GROUND,
    { '@': me({ ...TOUGH, grenades: { smoke: 1 } }), M: { kind: 'listener', hp: 400 } },
    { seconds: 60 },
  );
  expect(all('shot')[0].tick).toBeLessThan(all('card')[0].tick);
  expect([outcome, all('throw', { grenade: 'smoke' }).length]).toEqual(['won', 1]);
});
