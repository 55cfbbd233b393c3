import { expect, test } from 'vitest';
import { dummy, exactGun, room, scene } from './scene.ts';

const RANGE = room(16, 7, { '@': [2, 3], a: [9, 3] });
const shooter = (reflexes) => ({ kind: 'player', weapon: 'test-gun', reflexes });
const firing = (cast, seconds) =>
  scene(RANGE, cast, { content: exactGun() })
    .control({ aim: [9, 3], fire: true })
    .seconds(seconds);

test('a hit sets off a reflex on its victim, and no more often than it recharges', () => {
  const game = firing({ '@': shooter([{ on: 'hit', rechargeSeconds: 1, effects: [{ damage: 7 }] }]), a: dummy() }, 2.5);
  expect(game.all('hit').length).toBeGreaterThan(15);
  expect(game.all('hurt')).toMatchObject(
    Array(3).fill({ unit: 'a', by: '@', source: 'reflex', kind: 'hit', hpLost: 7 }),
  );
});

test('being hurt and falling are about the unit itself', () => {
  const reflexes = [
    { on: 'hurt', effects: [{ status: 'blind', seconds: 5 }] },
    { on: 'fall', effects: [{ cloud: 'gas', radius: 2 }] },
  ];
  const game = firing({ '@': shooter([]), a: dummy({ hp: 60, reflexes }) }, 2);
  expect(game.first('status', { on: true })).toMatchObject({ unit: 'a', status: 'blind' });
  expect(game.state().clouds).toMatchObject([{ kind: 'gas', at: game.unit('a').at }]);
});

test('a kill is about the killer, and its place is the body', () => {
  const effects = [{ status: 'stun', seconds: 9 }, { cloud: 'smoke' }];
  const game = firing({ '@': shooter([{ on: 'kill', effects }]), a: dummy({ hp: 10 }) }, 1);
  expect(game.unit('@').statuses).toHaveProperty('stun');
  expect(game.state().clouds).toMatchObject([{ at: game.unit('a').at }]);
});

test('a dodge sets one off once', () => {
  const game = scene(RANGE, {
    '@': { kind: 'player', reflexes: [{ on: 'dodge', effects: [{ cloud: 'smoke' }] }] },
    a: dummy(),
  });
  expect(game.seconds(1).state().clouds).toEqual([]);
  expect(game.press('dodge').seconds(1).state().clouds).toHaveLength(1);
});

test('a status acts where its bearer falls, and only then', () => {
  const content = { ...exactGun(), statuses: { aggression: { onFall: [{ cloud: 'smoke' }] } } };
  const smokeAfter = (game) =>
    game
      .control({ aim: [9, 3], fire: true })
      .seconds(1)
      .state()
      .clouds.filter(({ kind }) => kind === 'smoke');
  const start = () => scene(RANGE, { '@': shooter([]), a: dummy({ hp: 10 }) }, { content });
  expect(smokeAfter(start())).toEqual([]);
  expect(smokeAfter(start().explode('gas', [9, 3]))).toHaveLength(1);
});
