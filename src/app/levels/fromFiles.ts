import { LIMITS, TOO_LARGE } from '../../level/limits.ts';
import { type LevelSource, read, refusal } from './source.ts';

const IMAGE = /\.(png|jpe?g|gif|bmp|webp|aseprite|ase)$/i;
const MAP_NAME = /\.(ldtk|tmj)$/i;
const PART_NAME = /\.(tsj|tsx|tj|tx|ldtkl)$/i;
/** Keys that a level, a Tiled map or an LDtk project has, and that their tilesets and templates lack. */
const MAP_KEYS = /"(grid"\s*:\s*["[]|layers"|worldLayout"|defs")/i;

const baseName = (path: string) => path.split(/[\\/]/).at(-1)?.toLowerCase() ?? '';

/** The higher, the likelier that a file is the map among those that came with it. */
function mapLikeness(name: string, bytes: Uint8Array): number {
  if (MAP_NAME.test(name)) return 3;
  if (PART_NAME.test(name)) return 0;
  return MAP_KEYS.test(new TextDecoder().decode(bytes).replaceAll('\0', '')) ? 2 : 1;
}

/** Files that were picked or dropped together: one level or map, and whatever it refers to. */
export function levelAmong(files: readonly File[]): LevelSource {
  const withoutImages = files.filter(({ name }) => !IMAGE.test(name));
  const candidates = withoutImages.length > 0 ? withoutImages : files;
  // Kept, because a file cannot be read again once it has changed on the disk.
  const contents = new Map<string, Uint8Array>();

  return {
    async read(choices) {
      for (const file of candidates) {
        if (file.size > LIMITS.bytes) return refusal(file.name, TOO_LARGE);
        try {
          if (!contents.has(file.name)) contents.set(file.name, new Uint8Array(await file.arrayBuffer()));
        } catch {
          return refusal(file.name, 'this is a folder, or a file that cannot be read. Choose the files themselves');
        }
      }
      const all = [...contents].map(([name, bytes]) => ({ name, bytes, likeness: mapLikeness(name, bytes) }));
      const map = all.reduce((best, file) => (file.likeness > best.likeness ? file : best));
      // Dropped files have no folders, so a reference is matched by its last part.
      const readFile = (path: string) => all.find(({ name }) => baseName(name) === baseName(path))?.bytes;
      return read(map.bytes, { name: map.name, readFile, ...choices });
    },
  };
}
