import { networkInterfaces } from 'node:os';
import { host } from '../../host/server.ts';
import { quote } from '../../level/text/words.ts';
import { parseArguments, wholeNumber } from '../arguments.ts';
import { Failure, UsageError } from '../failure.ts';
import { HIGHEST_PORT, HOST_OPTIONS, LOOPBACK, USUAL_PORT } from '../options.ts';
import { print, say } from '../output.ts';
import { openBrowser } from '../server/openBrowser.ts';
import { builtSite } from '../server/site.ts';

const EVERY_ADDRESS = ['0.0.0.0', '::'];

/** The first address of this computer that others on its network can reach. */
const outsideAddress = () =>
  Object.values(networkInterfaces())
    .flat()
    .find((found) => found?.family === 'IPv4' && !found.internal)?.address ?? LOOPBACK;

export async function run(args: string[]): Promise<void> {
  const { options } = parseArguments(args, HOST_OPTIONS, 0);
  const { listen: address = LOOPBACK, redis, 'public-address': publicAddress } = options;
  const port = wholeNumber('--port', options.port, HIGHEST_PORT);
  if (address === '') throw new UsageError('--listen needs a value');
  if (redis !== undefined && !(/^rediss?:\/\//.test(redis) && URL.canParse(redis)))
    throw new UsageError('--redis must be a URL like redis://127.0.0.1:6379');
  if (publicAddress !== undefined && (publicAddress.includes('://') || !URL.canParse(`http://${publicAddress}`)))
    throw new UsageError(`--public-address must be like game.example.org:443, not ${quote(publicAddress)}`);
  const listensEverywhere = EVERY_ADDRESS.includes(address);
  if (redis && listensEverywhere && !publicAddress)
    throw new UsageError(
      `with --redis and --listen ${address}, --public-address must say where pages reach this process`,
    );

  const ports = port === undefined ? [USUAL_PORT, 0] : [port];
  const served = await host({ site: builtSite(), ports, address, redis, publicAddress }).catch(({ message }: Error) => {
    // Redis would go on trying for ever.
    setTimeout(() => process.exit());
    throw new Failure(message);
  });
  // Whatever one connection brings about, the other rooms go on.
  process.on('uncaughtException', (error) => say(`infight: a fault in the host: ${error.message}`));
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, served.stop);

  const url = `${listensEverywhere ? `http://${outsideAddress()}:${served.port}` : served.origin}/`;
  await print(`${url}\n`);
  const reach = address === LOOPBACK ? 'Only this computer can join; --listen 0.0.0.0 lets your network in. ' : '';
  say(`Choose Co-op to open a room. ${reach}Press Ctrl+C to stop.`);
  if (!options['no-open']) openBrowser(url, () => say('No browser could be opened; open the address above in one.'));
}
