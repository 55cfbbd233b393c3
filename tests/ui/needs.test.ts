import { expect, test } from 'vitest';
import { needOf } from '../../src/ui/hud/needs.ts';
import { fight, wounds } from './fight.ts';
import { hero } from './room.ts';

test('another weapon is offered only while there is one that can fire', () => {
  const oneShot = { extends: 'pistol', magazine: 1, spareMagazines: 0, automatic: true };
  const { game, frame, ticks } = fight([hero([5, 5], { weapon: 'first', sidearm: 'second' })], {
    content: { weapons: { first: oneShot, second: oneShot } },
  });
  const needAfter = (controls) => {
    game.control(controls);
    ticks(1);
    game.control({ fire: false });
    ticks(60);
    return needOf(frame.detail('hero'));
  };
  expect(needAfter({ aim: [9, 5] })).toBeNull();
  expect(needAfter({ fire: true })).toBe('Out of ammunition: {weapon} draws another weapon');
  expect(needAfter({ weapon: 'second' })).toBeNull();
  expect(needAfter({ fire: true })).toBe('Out of ammunition: {melee} still strikes');
});

test.each([
  [1, 'severe', 'Bleeding: {heal} stops it, and treats your worst wound', []],
  [
    0,
    'severe',
    'Bleeding: hold {heal} to bind wounds, worst first',
    [...wounds('torso', 'minor'), ...wounds('legs', 'moderate')],
  ],
  [0, null, 'Bleeding: hold {heal} to bind it', []],
])('with %i medkits and a %s leg wound, Heal does what the prompt says', (medkits, legs, prompt, left) => {
  const hurt = [...wounds('torso', 'minor'), ...(legs ? wounds('legs', legs) : [])];
  const { game, frame, until } = fight([hero([5, 5], { medkits, wounds: hurt })]);
  expect(needOf(frame.detail('hero'))).toBe(prompt);
  game.control({ heal: true });
  until(({ type }) => type === 'heal');
  expect(frame.detail('hero').wounds).toEqual(left);
});
