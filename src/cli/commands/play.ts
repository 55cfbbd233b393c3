import { intoFolder } from '../../disk/mapOnDisk.ts';
import { parseArguments, wholeNumber } from '../arguments.ts';
import { packFor } from '../levelFiles.ts';
import { HIGHEST_PORT, PLAY_OPTIONS } from '../options.ts';
import { print, say } from '../output.ts';
import { LiveLevel } from '../server/liveLevel.ts';
import { LivePack } from '../server/livePack.ts';
import { openBrowser } from '../server/openBrowser.ts';
import { serve } from '../server/serve.ts';
import { builtSite } from '../server/site.ts';

export async function run(args: string[]): Promise<void> {
  const { options, files } = parseArguments(args, PLAY_OPTIONS, 0, 1);
  const port = wholeNumber('--port', options.port, HIGHEST_PORT);
  const site = builtSite();

  const [path] = files.map(intoFolder);
  const pack = path === undefined ? undefined : packFor(path, options);
  const level = pack ? new LivePack(pack) : path === undefined ? undefined : new LiveLevel(path, options);
  const { origin } = await serve(site, port, level);
  level?.watch();
  const url = `${origin}/${level?.query ?? ''}`;
  await print(`${url}\n`);
  say(`${level ? `Saving ${pack ? `any file of ${pack.name}` : path} reloads it. ` : ''}Press Ctrl+C to stop.`);
  if (!options['no-open']) openBrowser(url, () => say('No browser could be opened; open the address above in one.'));
}
