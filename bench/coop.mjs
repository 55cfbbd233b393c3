// `npm run bench:coop [traffic|rollback|rooms]`: a real `infight host` on loopback, for about four minutes.
import { execFileSync } from 'node:child_process';
import { Client } from '@colyseus/sdk';
import { TICKS_PER_SECOND } from '../src/content/vocabulary.ts';
import { TIMING } from '../src/coop/limits.ts';
import { toWire } from '../src/coop/moves.ts';
import { writeOffer } from '../src/coop/offer.ts';
import { ROLLBACK_BUDGET_MS } from '../src/coop/pace.ts';
import { ROOM_TYPE } from '../src/coop/protocol.ts';
import { enter, lineTo, sleep, startHost, tickOf, until } from '../tests/coop/support.ts';
import { loadMission } from './balancePlay.ts';
import { riotLevel } from './riotScene.ts';

const SECONDS = { traffic: 15, rollback: 100, rooms: 30 };
const TARGET = { bytesPerSecond: 8000, rooms: 100, ticksPerSecond: 59 };
const LAST_MISSION = loadMission('10-last-harvest');

const percentile = (values, share) => values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1];
const verdict = (isMet) => (isMet ? 'met' : 'MISSED');

/** The most that a person can send: both sticks move on every tick. */
class Restless {
  decide({ tick }) {
    const [x, y] = [Math.cos(tick / 9), Math.sin(tick / 9)];
    return { move: [x, y], aim: [30 + 8 * x, 30 + 8 * y], fire: tick % 30 < 10 };
  }
}

/** To the host this is a restless player. It runs no game, so that hundreds fit in one process. */
async function standIn({ url, build }, code, { sendsHashes = false } = {}) {
  const [sdk, entry] = [new Client(url), { build, name: '' }];
  const room = await (code ? sdk.joinById(code, entry) : sdk.create(ROOM_TYPE, entry));
  const player = { room, tick: 0, trips: [] };
  let run = 0;
  room.onMessage('*', (type, message) => {
    if (type === 'run') {
      run = message.number;
      room.send('input', [run, []]);
    }
    if (type === 'echo') player.trips.push(performance.now() - message);
    if (type !== 'turn') return;
    const moves = [];
    for (; player.tick < message[0]; player.tick++) {
      const { tick } = player;
      moves.push(...toWire(new Restless().decide({ tick })).map((wire) => [tick + 6, wire]));
      if (tick % 24 === 0) room.send('echo', performance.now());
      if (sendsHashes && tick % TIMING.hashTicks === 0) room.send('hash', [run, tick, '0123456789abcdef']);
    }
    room.send('input', [run, moves]);
  });
  return player;
}

async function traffic(host) {
  for (const level of [LAST_MISSION, riotLevel(2000)]) {
    const line = await lineTo(host.url);
    const player = await enter({ ...host, url: line.url }, { seed: 1, Driver: Restless });
    const others = await Promise.all([1, 2, 3].map(() => standIn(host, player.client.code)));
    await player.client.propose({ level, seed: 1 }, true);
    await until(() => tickOf(player) > 60);
    const [before, from, enemies] = [{ ...line.bytes }, tickOf(player), player.client.run.frame.tally.enemiesStanding];
    await until(() => tickOf(player) >= from + SECONDS.traffic * TICKS_PER_SECOND || player.client.run.isOver);
    const seconds = (tickOf(player) - from) / TICKS_PER_SECOND;
    const [up, down] = ['up', 'down'].map((way) => Math.round((line.bytes[way] - before[way]) / seconds));
    console.log(
      `Traffic with ${enemies} enemies, over ${seconds.toFixed(0)} s: ${up} bytes a second up and ${down} down ` +
        `(target ${TARGET.bytesPerSecond} in all: ${verdict(up + down <= TARGET.bytesPerSecond)})`,
    );
    player.leave();
    await Promise.all(others.map(({ room }) => room.leave()));
    line.close();
  }
}

async function rollback(host) {
  const line = await lineTo(host.url, { delayMs: 75 });
  const far = await enter({ ...host, url: line.url }, { seed: 1, rollbackBudgetMs: Infinity });
  const { code } = far.client;
  const others = await Promise.all([2, 3, 4].map((seed) => enter(host, { seed, code, rollbackBudgetMs: 0 })));
  await far.client.propose({ level: LAST_MISSION, seed: 1 }, true);
  await until(() => tickOf(far) > 120);
  const { run } = far.client;
  const [costs, depths, update] = [[], [], run.update.bind(run)];
  run.update = (elapsedMs, listener) => {
    const { rollbacks } = run;
    let startedAt = performance.now();
    // The bot's thinking is no part of a page's work.
    const beforeTick = () => {
      startedAt -= performance.now();
      listener.beforeTick();
      startedAt += performance.now();
    };
    update(elapsedMs, { ...listener, beforeTick });
    if (run.rollbacks === rollbacks) return;
    costs.push(performance.now() - startedAt);
    depths.push(run.frame.tick - run.game.frame.tick);
  };
  await until(() => run.isOver || tickOf(far) > SECONDS.rollback * TICKS_PER_SECOND, 2000 * SECONDS.rollback);
  const [median, high] = [percentile(costs, 0.5), percentile(costs, 0.95)];
  console.log(
    `Rollback in mission 10 at 150 ms: ${costs.length} of them, ${percentile(depths, 0.5)} ticks deep, ` +
      `${median.toFixed(1)} ms at the median and ${high.toFixed(1)} at the 95th percentile ` +
      `(target ${ROLLBACK_BUDGET_MS.toFixed(1)}: ${[median, high].map((ms) => verdict(ms < ROLLBACK_BUDGET_MS)).join(' and ')}); ` +
      `${run.game.frame.tally.enemiesDown} enemies fell`,
  );
  for (const player of [far, ...others]) player.leave();
  line.close();
}

function usageOf({ pid }) {
  const [kilobytes, time] = execFileSync('ps', ['-o', 'rss=,time=', '-p', pid], { encoding: 'utf8' })
    .trim()
    .split(/\s+/);
  return { megabytes: kilobytes / 1024, seconds: time.split(':').reduce((sum, part) => sum * 60 + Number(part), 0) };
}

async function rooms(host) {
  const { bytes, size } = writeOffer({ level: LAST_MISSION });
  const players = [];
  for (const count of [10, TARGET.rooms]) {
    while (players.length < 4 * count) {
      const leader = await standIn(host, undefined, { sendsHashes: true });
      const others = await Promise.all([1, 2, 3].map(() => standIn(host, leader.room.roomId, { sendsHashes: true })));
      players.push(leader, ...others);
      leader.room.send('part', { at: 0, bytes });
      leader.room.send('offer', { size, startsAtOnce: true });
    }
    await until(() => players.every(({ tick }) => tick > 60));
    const [ticks, before, startedAt] = [players.map(({ tick }) => tick), usageOf(host.child), performance.now()];
    for (const player of players) player.trips = [];
    await sleep(SECONDS.rooms * 1000);
    const [after, seconds] = [usageOf(host.child), (performance.now() - startedAt) / 1000];
    const slowest = Math.min(...players.map(({ tick }, index) => tick - ticks[index])) / seconds;
    const trips = players.flatMap((player) => player.trips);
    console.log(
      `${count} rooms of four: ${after.megabytes.toFixed(0)} MB, ` +
        `${Math.round((100 * (after.seconds - before.seconds)) / seconds)}% of a core, ` +
        `round trips of ${percentile(trips, 0.99).toFixed(0)} ms at the 99th percentile, and ${slowest.toFixed(1)} ticks ` +
        `a second in the slowest (target ${TARGET.ticksPerSecond}: ${verdict(slowest >= TARGET.ticksPerSecond)})`,
    );
  }
  await Promise.all(players.map(({ room }) => room.leave()));
}

const PARTS = { traffic, rollback, rooms };
const asked = process.argv.slice(2);
for (const name of asked.length > 0 ? asked : Object.keys(PARTS)) {
  const host = await startHost();
  await PARTS[name](host).finally(host.stop);
}
