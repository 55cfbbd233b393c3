import { spawn, spawnSync } from 'node:child_process';
import { expect, onTestFinished, test } from 'vitest';
import { CORRIDOR, compareHashes, enter, lineTo, startHost, unitOf, until } from './support.ts';

const isSkipped = process.env.CI !== 'true' && spawnSync('redis-server', ['--version']).error !== undefined;
if (isSkipped) console.warn('THE REDIS TEST WAS SKIPPED: install redis-server to run it.');

async function startRedis() {
  const spare = await lineTo('http://127.0.0.1:1');
  spare.close();
  const { port } = new URL(spare.url);
  const redis = spawn('redis-server', ['--port', port, '--bind', '127.0.0.1', '--save', '']);
  onTestFinished(() => redis.kill());
  let said = '';
  redis.stdout.on('data', (chunk) => {
    said += chunk;
  });
  await until(() => said.includes('Ready to accept'));
  return `redis://127.0.0.1:${port}`;
}

test.skipIf(isSkipped)('two processes share rooms, and one that dies takes only its own', async () => {
  const url = await startRedis();
  const hosts = await Promise.all([startHost('--redis', url), startHost('--redis', url)]);
  onTestFinished(() => hosts.map(({ stop }) => stop()));
  const member = async (host, options) => {
    const player = await enter(host, options);
    onTestFinished(player.leave);
    return player;
  };

  // Wherever Colyseus puts a room, one of its two players has come in by the other process.
  const rooms = [];
  for (const [opened, joined] of [hosts, hosts.toReversed()]) {
    const leader = await member(opened, {});
    rooms.push([leader, await member(joined, { code: leader.client.code })]);
    await leader.client.propose({ level: CORRIDOR }, true);
    // By then its process has told Redis that it is the busier one.
    await until(() => rooms.at(-1).every(unitOf) && compareHashes(rooms.at(-1)).shared > 2);
  }
  expect(rooms.flatMap((players) => compareHashes(players).differing)).toEqual([]);

  hosts[0].stop();
  await until(() => rooms.some(([{ client }]) => !client.isConnected));
  const left = rooms.filter((players) => players.every(({ client }) => client.isConnected));
  expect(left).toHaveLength(1);
  const { shared } = compareHashes(left[0]);
  await until(() => compareHashes(left[0]).shared > shared + 1);
  expect((await member(hosts[1], { code: left[0][0].client.code })).client.seat).toBe(2);
});
