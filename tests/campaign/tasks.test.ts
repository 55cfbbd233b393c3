// The missions' own tasks and optional objectives, each done as its prompt says.
import { expect, test } from 'vitest';
import { loadMission } from '../../bench/balancePlay.ts';
import { play } from './play.ts';

const optionalIn = (frame) => frame.objectives().find(({ objective }) => objective.optional);

/** The mission with only its leader and the entities that pass. */
function staged(mission, keep) {
  const level = loadMission(mission);
  return { ...level, entities: level.entities.filter((entity, index) => index === 0 || keep(entity)) };
}

test('the switch by a cell frees its prisoner', () => {
  const { frame, tap } = play(loadMission('01-first-light'), 1, [16, 6]);
  expect(optionalIn(frame).left).toBe(3);
  tap('use', [16, 5]);
  expect(optionalIn(frame).left).toBe(2);
});

test.each([
  ['is left to watch raises', false, true],
  ['is shot in time does not raise', true, false],
])('a sentry who %s the alarm', (_, fire, failed) => {
  const level = staged('03-snowblind', ({ id }) => id === 'lookout');
  const { frame, hold } = play(level, 1, [50, 30]);
  hold({}, 1);
  expect(frame.unit('lookout').mood).toBe('alert');
  for (let tick = 0; fire && tick < 150; tick++) {
    const { x, y } = frame.unit('lookout');
    hold({ aim: [x, y], fire: tick % 2 === 0 }, 1 / 60);
  }
  hold({}, 5);
  expect(optionalIn(frame).failed).toBe(failed);
});

test('the garrison and the smugglers keep the peace until the toll gate is raised', () => {
  const { frame, hold, tap } = play(
    staged('05-market-day', ({ at: [x, y] }) => x > 61 && x < 101 && y < 13),
    1,
    [60, 6],
  );
  hold({}, 10);
  expect(frame.tally.enemiesDown).toBe(0);
  tap('use', [61, 6]);
  hold({}, 25);
  expect(frame.tally.byInfighting).toBeGreaterThanOrEqual(6);
});

test.each([
  ['a mate who holds at the other', true],
  ['nobody at the other', false],
])('the winches, with %s', (_, withMate) => {
  const level = staged('05-market-day', ({ id }) => id === 'medic');
  const entities = level.entities.map((entity) => ({ ...entity, at: [36, 28] }));
  const { frame, hold, walkTo, tap } = play({ ...level, entities }, 1);
  if (withMate) hold({ order: 'hold' }, 0.1);
  walkTo([42, 29]);
  walkTo([66, 29]);
  walkTo([66, 27]);
  walkTo([68, 27]);
  tap('use', [69, 27]);
  hold({ select: 'medic' }, 1);
  tap('use', [36, 27]);
  expect(optionalIn(frame).met).toBe(withMate);
});

test('an egg clutch stands up to bullets, and burns', () => {
  const { frame, hold, walkTo, tap } = play(loadMission('09-the-nursery'), 1, [7, 3]);
  walkTo([8, 4]);
  walkTo([11, 4]);
  hold({ aim: [16, 3], fire: true }, 1);
  hold({ fire: false, grenade: 'fire' }, 0.5);
  expect(frame.unit('first-clutch').down).toBe(false);
  tap('throw', [16, 3]);
  hold({}, 4);
  expect(frame.unit('first-clutch').down).toBe(true);
});
