import { isManifest } from '../../pack/files.ts';
import { gather } from '../../pack/gather.ts';
import { FILES_TOO_LARGE } from '../../pack/limits.ts';
import { looseFilesInZip } from '../../storage/pickedFiles.ts';
import type { MapChoices } from '../../ui/menus/MapOptions.tsx';
import { packIn } from '../packs/fromUrl.ts';
import { builtInLevel } from './builtIn.ts';
import { download, fileNameOf, toUrl } from './download.ts';
import { readAmong } from './fromFiles.ts';
import { type LevelSource, type LoadResult, missionReading, packReading, read, refusal } from './source.ts';

/** A file that a map refers to, from the map's own host or not at all. The reader says which it missed. */
async function fetchBeside(map: URL, path: string, signal?: AbortSignal): Promise<Uint8Array | undefined> {
  const url = new URL(path.split(/[\\/]/).map(encodeURIComponent).join('/'), map);
  return url.origin === map.origin ? download(url, { redirect: 'error', signal }) : undefined;
}

const isLive = (address: string) => address.startsWith('live/');

/** `infight play` sends an event whenever the level's files are saved. */
function watchSaves(onChange: () => void): () => void {
  const events = new EventSource('live-events');
  events.onmessage = onChange;
  return () => events.close();
}

/** A pack that `infight play` serves is tried a mission at a time: the one after the `#`, or else the first. */
async function readAddressed(address: string, choices: MapChoices, signal?: AbortSignal): Promise<LoadResult> {
  const [url, name] = [toUrl(address), fileNameOf(address)];
  const bytes = await download(url, { signal });
  const loose = looseFilesInZip(bytes);
  if (loose) return readAmong(loose, choices);
  const only = isLive(address) ? decodeURIComponent(url.hash.slice(1)) || 0 : undefined;
  const reading = await packIn({ url, bytes, signal }, only);
  if (!reading) {
    const fetch = (path: string) => fetchBeside(url, path, signal);
    return gather(fetch, (readFile) => read(bytes, { name, readFile, ...choices }), FILES_TOO_LARGE);
  }
  if (only === undefined || !reading.pack) return packReading(isManifest(name) ? 'The pack' : name, reading);
  const { missions, following } = reading.pack;
  const next = following && `${address.split('#')[0]}#${encodeURIComponent(following)}`;
  return { ...missionReading(missions[0].path, reading), trial: { pars: missions[0], next } };
}

/** A built-in level's name, or a URL. */
export function levelAt(address: string): LevelSource {
  const name = fileNameOf(address);
  const isBareName = /^[\w -]+$/.test(address);
  const refuse = (error: unknown) =>
    refusal(name, isBareName ? 'no built-in level has this name, and no file was found at this address' : error);
  return (
    builtInLevel(address) ?? {
      name,
      async read(choices, signal) {
        try {
          return await readAddressed(address, choices, signal);
        } catch (error) {
          return refuse(error);
        }
      },
      watch: isLive(address) ? watchSaves : undefined,
    }
  );
}
