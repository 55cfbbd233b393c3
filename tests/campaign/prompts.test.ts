import { expect, test } from 'vitest';
import { loadMission } from '../../bench/balancePlay.ts';

/** Tiles to either side that a 4:3 window shows across, and a phone on its side shows down, less a margin. */
const IN_VIEW = [13, 7];

// For each prompt that points at something: where that is, and where the squad walks into the trigger.
test.each([
  ['01-first-light', 'Shoot that one', [39, 7], 'west'],
  ['01-first-light', 'Shoot the green tank', [17, 30], 'east'],
  ['02-bad-air', 'Six guards', [79, 6], 'west'],
  ['02-bad-air', 'through the window', [114, 29], 'north'],
  ['02-bad-air', 'Shoot the tank', [44, 29], 'east'],
  ['03-snowblind', 'The sentry ahead', [49, 31], 'west'],
  ['03-snowblind', 'Shoot the glasshouse', [96, 20], 'north'],
  ['05-market-day', 'reads the knight', [18, 24], 'west'],
  ['06-clean-room', 'Aim at the big one', [26, 8], 'west'],
])('in %s, "%s" is said of something on screen', (mission, words, subject, side) => {
  const { when } = loadMission(mission).triggers.find((trigger) => JSON.stringify(trigger.do).includes(words));
  const [left, top, width, height] = when.enter;
  const [x, y] = [left + (width - 1) / 2, top + (height - 1) / 2];
  const entry = { west: [left, y], east: [left + width - 1, y], north: [x, top] }[side];
  const tilesOffScreen = subject.map((place, axis) => Math.max(0, Math.abs(place - entry[axis]) - IN_VIEW[axis]));
  expect(tilesOffScreen).toEqual([0, 0]);
});
