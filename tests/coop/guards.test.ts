import { Client } from '@colyseus/sdk';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { LIMITS } from '../../src/coop/limits.ts';
import { CLOSED, ROOM_TYPE } from '../../src/coop/protocol.ts';
import { pack } from '../../src/replay/packing.ts';
import { CORRIDOR, enter, startHost, tickOf, unitOf, until } from './support.ts';

const host = await startHost();
afterAll(() => host.stop());

async function member(options = {}) {
  const player = await enter(host, options);
  onTestFinished(player.leave);
  return player;
}

/** A connection that can send anything. */
async function bare(code) {
  const room = await new Client(host.url).joinById(code, { build: host.build, name: '' });
  room.reconnection.enabled = false;
  room.onMessage('*', () => {});
  return { room, closed: new Promise((done) => room.onLeave(done)) };
}

test('a room is found only by its code, and only by its own build', async () => {
  const { client } = await member();
  expect(client.code).toMatch(/^[0-9a-f]{24}$/);
  await expect(member({ code: 'nosuchroom' })).rejects.toThrow('no such room');
  await expect(enter({ ...host, build: 'other' }, { code: client.code })).rejects.toThrow(/another build.*other/);
  const sdk = new Client(host.url);
  await expect(sdk.joinById(client.code, { build: 'other', name: '' })).rejects.toThrow('another build');
  for (const method of ['join', 'joinOrCreate'])
    await expect(sdk[method](ROOM_TYPE, { build: host.build, name: '' })).rejects.toThrow('invalid method');
  expect(await (await fetch(`${host.url}matchmake/${ROOM_TYPE}`)).text()).not.toContain(client.code);
  await expect(
    sdk.create(ROOM_TYPE, { build: host.build, name: '', padding: 'x'.repeat(LIMITS.requestBytes) }),
  ).rejects.toThrow();
});

test('it holds four, its leader alone locks it, and whoever is removed stays out', async () => {
  const leader = await member();
  const { code } = leader.client;
  const [second, third] = [await member({ code }), await member({ code }), await member({ code })];
  await expect(member({ code })).rejects.toThrow('full');
  second.client.send('remove', 0);
  second.client.send('lock', true);
  second.client.setProfile({ name: '<b>\u202eAl', isReady: true });
  await until(() => leader.client.info.members[1]?.isReady);
  expect(leader.client.info).toMatchObject({ isLocked: false, members: [{}, { name: '<b>Al' }, {}, {}] });

  leader.client.send('remove', third.client.seat);
  await until(() => third.client.closedBecause);
  expect(third.client.closedBecause).toMatch('removed');
  await expect(member({ code, token: third.client.token })).rejects.toThrow('locked');
  // A lock keeps no member out.
  expect((await member({ code, token: second.client.token })).client.seat).toBe(1);
  await until(() => second.client.closedBecause?.includes('another tab'));
});

test('a bad message costs only its sender', async () => {
  const leader = await member();
  await leader.client.propose({ level: CORRIDOR }, true);
  await until(() => tickOf(leader) > 0);
  const input = (change) => ['input', [1, [[0, change]]]];
  const bad = [
    ['nonsense', 1],
    ['constructor', 1],
    ['profile', { name: 'x'.repeat(99), wish: '', isReady: true }],
    ['hash', 'x'],
    input({ leave: 'for good' }),
    input({ player: 0, select: 'player-1' }),
    input({ explode: { grenade: 'frag', at: [0, 0] } }),
    input([3, 1]),
    input([2, Number.NaN, 0]),
  ];
  for (const [type, message] of bad) {
    const { room, closed } = await bare(leader.client.code);
    room.send(type, message);
    expect(await closed, JSON.stringify([type, message])).toSatisfy(
      (code) => code === CLOSED.badMessage || type === 'constructor',
    );
  }
  const floods = [
    (room) => room.send('echo', 'x'.repeat(LIMITS.messageBytes)),
    (room) => Array.from({ length: 3 * LIMITS.messagesPerSecond }, () => room.send('echo', 1)),
    (room) => [1, 2].map(() => room.send('input', [1, Array(LIMITS.movesPerSecond).fill([0, [1, 0, 0]])])),
    (room) => room.connection.send(new Uint8Array([13, 0xc1, 0xff, 0xc1])),
  ];
  for (const flood of floods) {
    const { room, closed } = await bare(leader.client.code);
    flood(room);
    await closed;
  }
  const tick = tickOf(leader);
  await until(() => tickOf(leader) > tick + 30);
  expect([unitOf(leader), leader.client.closedBecause, leader.client.resyncs]).toEqual(['player-1', undefined, []]);
});

test.each([
  [
    'a level with an error',
    pack({ level: JSON.stringify({ grid: ['@x'], legend: { '@': 'player', x: 'riflman' } }) }),
    /riflman/,
  ],
  ['something else', pack([1]), /not a level/],
  ['data that unpacks to more than it says', { ...pack({ level: ' '.repeat(5e6) }), size: 100 }, /refused/],
])('%s gets the checks of a file, and reaches nobody', async (_, { bytes, size }, message) => {
  const leader = await member();
  const other = await member({ code: leader.client.code });
  leader.client.send('part', { at: 0, bytes });
  leader.client.send('offer', { size, startsAtOnce: true });
  await until(() => leader.notices.length > 0);
  expect([leader.notices[0], other.client.offer]).toEqual([expect.stringMatching(message), undefined]);
});

test('a level with art of its own travels in parts', async () => {
  const leader = await member();
  const other = await member({ code: leader.client.code });
  const noise = Buffer.from(
    Array.from({ length: 5 }, () => [...crypto.getRandomValues(new Uint8Array(40_000))]).flat(),
  );
  const level = { ...CORRIDOR, sounds: { hiss: `data:audio/wav;base64,${noise.toString('base64')}` } };
  await leader.client.propose({ level });
  await until(() => other.client.offer);
  expect(other.client.offer.level).toEqual(level);
});

test('a port that is in use is told', async () => {
  await expect(startHost('--port', new URL(host.url).port)).rejects.toThrow('already in use');
});
