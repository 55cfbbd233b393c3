import { expect, test } from 'vitest';
import { armorReading, healthReading, perceptionTier, woundLabels, zoneColor } from '../../src/ui/BodyDiagramUI.ts';
import { wounds } from './fight.ts';

test('a zone goes from gray through yellow and orange to red, and is near black when down', () => {
  const rgb = (state) =>
    zoneColor(state)
      .match(/\w\w/g)
      .map((pair) => Number.parseInt(pair, 16));
  const greens = ['minor', 'moderate', 'severe'].map((state) => {
    const [red, green, blue] = rgb(state);
    expect(red).toBeGreaterThan(200);
    expect(blue).toBeLessThan(80);
    return Math.floor(green / 85);
  });
  expect(greens).toEqual([2, 1, 0]);
  expect(Math.max(...rgb('healthy')) - Math.min(...rgb('healthy'))).toBeLessThan(30);
  expect(Math.max(...rgb('down'))).toBeLessThan(40);
});

test.each([
  ['arms', [], []],
  ['arms', ['minor'], ['-5 skill']],
  ['arms', ['moderate'], ['-15 skill']],
  ['arms', ['severe'], ['-30 skill', 'No 2H']],
  ['arms', ['minor', 'moderate'], ['-20 skill']],
  ['arms', ['severe', 'severe'], ['-60 skill', 'No 2H']],
  ['legs', ['minor'], ['-1 move']],
  ['legs', ['moderate'], ['½ move']],
  ['legs', ['severe'], ['½ move', 'No run']],
  ['legs', ['minor', 'minor', 'moderate', 'severe'], ['-2 move', '½ move', 'No run']],
  ['torso', ['minor'], ['1/turn']],
  ['torso', ['moderate'], ['3/turn']],
  ['torso', ['severe'], ['5/turn']],
  ['torso', ['minor', 'moderate', 'severe'], ['9/turn']],
  ['head', ['minor'], ['-10 perception']],
  ['head', ['moderate'], ['-20 perception']],
  ['head', ['severe'], ['-30 perception']],
  ['head', ['minor', 'severe'], ['-40 perception']],
])('%s with %j reads %j', (zone, severities, labels) => {
  const elsewhere = wounds(zone === 'head' ? 'legs' : 'head', 'severe');
  expect(woundLabels([...wounds(zone, ...severities), ...elsewhere], zone)).toEqual(labels);
});

test.each([
  ['poor', 0, 24],
  ['low', 25, 39],
  ['average', 40, 54],
  ['good', 55, 69],
  ['excellent', 70, 1000],
])('the %s tier runs from %i to %i', (tier, least, most) => {
  expect([perceptionTier(least), perceptionTier(most)]).toEqual([tier, tier]);
});

test.each([
  ['excellent', ['0', '2', '3', '4', '5']],
  ['good', ['0-1', '1-3', '2-4', '3-5', '4-6']],
  ['average', ['Light', 'Light', 'Medium', 'Medium', 'Heavy']],
  ['low', Array(5).fill(null)],
  ['poor', Array(5).fill(null)],
])('armor at the %s tier', (tier, readings) => {
  expect([0, 2, 3, 4, 5].map((armor) => armorReading(armor, tier))).toEqual(readings);
});

test('the HP bar is exact, then in quarters that are empty only at 0, then hidden', () => {
  expect(healthReading(7, 100, 'good')).toBe(0.07);
  expect([0, 1, 25, 26, 76, 100].map((hp) => healthReading(hp, 100, 'average'))).toEqual([0, 0.25, 0.25, 0.5, 1, 1]);
  expect([healthReading(50, 100, 'low'), healthReading(50, 100, 'poor')]).toEqual([null, null]);
});
