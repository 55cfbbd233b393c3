import { isManifest } from '../../pack/files.ts';
import type { MapChoices } from '../../ui/menus/MapOptions.tsx';
import { packIn } from '../packs/fromUrl.ts';
import { builtInLevel } from './builtIn.ts';
import { download, fileNameOf, toUrl } from './download.ts';
import { type LevelSource, type LoadResult, missionReading, packReading, read, refusal } from './source.ts';

/** The most tilesets, templates and levels that are fetched for one map. */
const MAX_REFERENCES = 200;

/** A file that a map refers to, from the map's own host or not at all. */
async function fetchBeside(map: URL, path: string, signal?: AbortSignal): Promise<Uint8Array | undefined> {
  try {
    const url = new URL(path.split(/[\\/]/).map(encodeURIComponent).join('/'), map);
    if (url.origin !== map.origin) return undefined;
    return await download(url, { redirect: 'error', signal });
  } catch {
    // The reader says which file it missed, and whether that matters.
    return undefined;
  }
}

/** The reader cannot wait for a fetch, so it runs again until it asks for nothing new. */
async function readWithReferences(
  url: URL,
  bytes: Uint8Array,
  name: string,
  choices: MapChoices,
  signal?: AbortSignal,
): Promise<LoadResult> {
  const fetched = new Map<string, Uint8Array | undefined>();
  for (;;) {
    const wanted = new Set<string>();
    const readFile = (path: string) => {
      if (!fetched.has(path) && fetched.size + wanted.size < MAX_REFERENCES) wanted.add(path);
      return fetched.get(path);
    };
    const reading = read(bytes, { name, readFile, ...choices });
    if (wanted.size === 0) return reading;
    await Promise.all([...wanted].map(async (path) => fetched.set(path, await fetchBeside(url, path, signal))));
  }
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
  const only = isLive(address) ? decodeURIComponent(url.hash.slice(1)) || 0 : undefined;
  const reading = await packIn({ url, bytes, signal }, only);
  if (!reading) return readWithReferences(url, bytes, name, choices, signal);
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
