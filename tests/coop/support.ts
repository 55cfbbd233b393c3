// Headless players of a real `infight host`, each at the end of a line that can be slow, uneven or cut.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { Bot } from '../../src/bot/bot.ts';
import { buildAt } from '../../src/coop/connection.ts';
import { RoomClient } from '../../src/coop/roomClient.ts';
import { readLevel } from '../../src/level/readLevel.ts';
import { Dice } from '../../src/sim/core/dice.ts';

export { sleep };

const FRAME_MS = 1000 / 60;

export const levelFrom = (written) => readLevel(JSON.stringify(written)).level;
export const CORRIDOR = levelFrom({ grid: ['@.......'], legend: { '@': 'player' }, objectives: [] });

/** `infight host` on a free port of loopback. */
export async function startHost(...args) {
  const child = spawn(process.execPath, ['dist/node/cli.js', 'host', '--port', '0', '--no-open', ...args]);
  let said = '';
  child.stderr.on('data', (chunk) => {
    said += chunk;
  });
  const ended = once(child, 'exit').then(() => Promise.reject(new Error(`infight host ended: ${said}`)));
  const url = String((await Promise.race([once(child.stdout, 'data'), ended]))[0]).trim();
  return { url, child, build: await buildAt(url), said: () => said, stop: () => child.kill('SIGKILL') };
}

/** Another loopback port that leads to `url`. It delays each chunk, keeps their order as TCP does, and counts the bytes. */
export async function lineTo(url, { delayMs = 0, jitterMs = 0, seed = 1 } = {}) {
  const dice = new Dice(seed);
  const sockets = new Set<Socket>();
  const bytes = { up: 0, down: 0 };
  function carry(from, to, way) {
    let last = Promise.resolve();
    const later = (act) => {
      last = Promise.all([last, sleep(delayMs + dice.between(0, jitterMs))]).then(act);
    };
    sockets.add(from.setNoDelay());
    from.on('data', (chunk) => {
      bytes[way] += chunk.length;
      later(() => to.write(chunk));
    });
    from.on('close', () => later(() => to.destroy())).on('error', () => {});
  }
  const server = createServer((near) => {
    const far = connect(Number(new URL(url).port), '127.0.0.1');
    carry(near, far, 'up');
    carry(far, near, 'down');
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const cut = () => {
    for (const socket of sockets) socket.destroy();
  };
  const close = () => {
    cut();
    server.close();
  };
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`, bytes, cut, close };
}

/** A page with no picture. With a `seed` the bot plays it, or the `Driver` that is given in its place. */
export async function enter({ url, build }, { seed = undefined, Driver = Bot, name = '', ...options } = {}) {
  const notices = [];
  const client = await RoomClient.enter({ host: url, build, name, onNotice: (text) => notices.push(text), ...options });
  const player = { client, notices, hashes: new Map(), shown: [], confirmed: [], isHidden: false, leave };
  let [bot, botRun, lastAt] = [undefined, undefined, performance.now()];
  const timer = setInterval(() => {
    const [elapsedMs, { run }] = [performance.now() - lastAt, client];
    lastAt += elapsedMs;
    if (player.isHidden || !run) return;
    // A bot remembers what it holds, so a new state needs a new one.
    if (seed !== undefined && botRun !== run.held) [bot, botRun] = [new Driver(seed), run.held];
    client.update(Math.min(elapsedMs, 250), {
      beforeTick() {
        const change = bot && run.frame.players.some((view) => view.player === client.seat) && bot.decide(run.frame);
        if (change) run.control(change);
      },
      confirmed: (events) => player.confirmed.push(...events),
      shown: (events) => player.shown.push(...events),
    });
    player.hashes.set(run.confirmed.tick, run.confirmed.hash);
  }, FRAME_MS);
  function leave() {
    clearInterval(timer);
    client.leave();
  }
  return player;
}

export const unitOf = ({ client }) => client.run?.game.frame.players.find(({ player }) => player === client.seat)?.unit;
export const tickOf = ({ client }) => client.run?.game.frame.tick ?? -1;

export async function until(holds, patienceMs = 50_000) {
  for (const start = performance.now(); !holds(); await sleep(15))
    if (performance.now() - start > patienceMs) throw new Error(`gave up waiting for ${holds}`);
}

/** The seconds at which two of them had different hashes, and how many all of them have had. */
export function compareHashes(players) {
  const ticks = [...new Set(players.flatMap(({ hashes }) => [...hashes.keys()]))];
  const hashesAt = (tick) => players.flatMap(({ hashes }) => hashes.get(tick) ?? []);
  return {
    differing: ticks.filter((tick) => new Set(hashesAt(tick)).size > 1),
    shared: ticks.filter((tick) => hashesAt(tick).length === players.length).length,
  };
}
