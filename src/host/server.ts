import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { matchMaker, Server } from '@colyseus/core';
import { WebSocketTransport } from '@colyseus/ws-transport';
import express from 'express';
import { BUILD } from '../coop/build.ts';
import { LIMITS } from '../coop/limits.ts';
import { HOST_INFO_PATH, ROOM_TYPE } from '../coop/protocol.ts';
import { GameRoom } from './gameRoom.ts';

const REDIS_PATIENCE_MS = 5000;
const quiet = () => undefined;
/** Colyseus logs each refused join and bad message with its stack, which anyone could fill a log with. */
const LOGGER = { debug: quiet, trace: quiet, info: quiet, error: quiet, warn: console.error };

export interface HostOptions {
  /** The folder of the built game. */
  readonly site: string;
  /** Each is tried in turn. */
  readonly ports: readonly number[];
  readonly address: string;
  readonly redis?: string;
  /** Where pages reach this process, if others share its rooms. */
  readonly publicAddress?: string;
}

async function sharedThrough(url: string) {
  const [{ RedisPresence }, { RedisDriver }] = await Promise.all([
    import('@colyseus/redis-presence'),
    import('@colyseus/redis-driver'),
  ]);
  const presence = new RedisPresence(url);
  const answered = presence.exists(ROOM_TYPE).then(() => true, quiet);
  if (!(await Promise.race([answered, new Promise((done) => setTimeout(done, REDIS_PATIENCE_MS))])))
    throw new Error(`Redis does not answer at ${new URL(url).host}`);
  return { presence, driver: new RedisDriver(url) };
}

/** Colyseus's own `listen` never settles on a busy port, so the port is bound first. */
async function bind(ports: readonly number[], address: string) {
  const server = createServer();
  const transport = new WebSocketTransport({ server, maxPayload: LIMITS.messageBytes });
  try {
    await once(server.listen(ports[0], address), 'listening');
    return { server, transport };
  } catch (error) {
    if (ports.length > 1) return bind(ports.slice(1), address);
    const { code, message } = error as NodeJS.ErrnoException;
    throw new Error(
      `port ${ports[0]} of ${address} ${code === 'EADDRINUSE' ? 'is already in use' : `cannot be used (${message})`}`,
    );
  }
}

/** Serves the game and its rooms on one port. */
export async function host({ site, ports, address, redis, publicAddress }: HostOptions) {
  const shared = redis === undefined ? undefined : await sharedThrough(redis);
  const { server, transport } = await bind(ports, address);
  const { port } = server.address() as AddressInfo;
  const origin = `${address.includes(':') ? `[${address}]` : address}:${port}`;
  const app = transport.getExpressApp().disable('x-powered-by');
  app.get(`/${HOST_INFO_PATH}`, (_, response) => void response.set('cache-control', 'no-store').json({ build: BUILD }));
  app.use(express.static(site, { setHeaders: (response) => response.set('x-content-type-options', 'nosniff') }));

  // The others would let a stranger into any room that is open.
  matchMaker.controller.exposedMethods = ['create', 'joinById'];
  const colyseus = new Server({
    ...shared,
    transport,
    publicAddress: publicAddress ?? (shared && origin),
    express: quiet,
    logger: LOGGER,
    greet: false,
    gracefullyShutdown: false,
  });
  colyseus.define(ROOM_TYPE, GameRoom);
  transport.listen = (_port, _hostname, _backlog, onListening) => {
    onListening?.();
    return transport;
  };
  await colyseus.listen(port);
  // Colyseus would read a request of any size.
  server.prependListener('request', ({ method, headers, socket }) => {
    if (method === 'POST' && !(Number(headers['content-length']) <= LIMITS.requestBytes)) socket.destroy();
  });
  return { origin: `http://${origin}`, port, stop: () => colyseus.gracefullyShutdown() };
}
