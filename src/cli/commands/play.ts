import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { intoFolder } from '../../disk/mapOnDisk.ts';
import { parseArguments, wholeNumber } from '../arguments.ts';
import { Failure } from '../failure.ts';
import { packFor } from '../levelFiles.ts';
import { PLAY_OPTIONS } from '../options.ts';
import { print, say } from '../output.ts';
import { LiveLevel } from '../server/liveLevel.ts';
import { LivePack } from '../server/livePack.ts';
import { openBrowser } from '../server/openBrowser.ts';
import { serve } from '../server/serve.ts';

const HIGHEST_PORT = 65_535;

// From dist/node/assets, where the build puts this file.
const SITE = join(import.meta.dirname, '..', '..', 'site');

export async function run(args: string[]): Promise<void> {
  const { options, files } = parseArguments(args, PLAY_OPTIONS, 0, 1);
  const port = wholeNumber('--port', options.port, HIGHEST_PORT);
  if (!existsSync(join(SITE, 'index.html'))) throw new Failure('the game is not built; run "npm run build"');

  const [path] = files.map(intoFolder);
  const pack = path === undefined ? undefined : packFor(path, options);
  const level = pack ? new LivePack(pack) : path === undefined ? undefined : new LiveLevel(path, options);
  const { origin } = await serve(SITE, port, level);
  level?.watch();
  const url = `${origin}/${level?.query ?? ''}`;
  await print(`${url}\n`);
  say(`${level ? `Saving ${pack ? `any file of ${pack.name}` : path} reloads it. ` : ''}Press Ctrl+C to stop.`);
  if (!options['no-open']) openBrowser(url, () => say('No browser could be opened; open the address above in one.'));
}
