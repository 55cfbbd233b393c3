import type { LevelDocument } from '../../level/schema.ts';
import { spellKind } from '../../level/tidy/kindNames.ts';
import { assetLoader } from '../../pack/assets.ts';
import { PackReader } from '../../pack/files.ts';
import { megabytes, PACK_LIMITS } from '../../pack/limits.ts';
import { fileNameFor } from '../../ui/download.ts';
import { freeName } from './kinds.ts';
import { getIn, type Path, setIn } from './paths.ts';

export type AssetSort = 'looks' | 'sounds';

export const ASSET_WORDS = { looks: 'picture', sounds: 'sound' } as const;

/** A file as a "data:" URL, after the checks that a pack's files get. Throws an error that says what is wrong. */
export async function embeddedUrl(file: File, sort: AssetSort): Promise<string> {
  const { assetBytes } = PACK_LIMITS;
  if (file.size > assetBytes) {
    throw new Error(
      `${file.name} is ${megabytes(file.size)}, past the limit of ${megabytes(assetBytes)}; make it smaller.`,
    );
  }
  const bytes = new Uint8Array(await file.arrayBuffer());
  const { url, fault } = assetLoader(new PackReader({ read: () => bytes }))('file', ASSET_WORDS[sort]);
  if (fault) throw new Error(`${file.name} ${fault.why()}.`);
  return url();
}

/** Adds it under the name of its file to the "looks" or "sounds" at `home`. */
export function addAsset(level: LevelDocument, home: Path, file: string, url: string) {
  const sort = home.at(-1) as AssetSort;
  const wanted = spellKind(fileNameFor(file.replace(/\.\w+$/, ''), ASSET_WORDS[sort]));
  const name = freeName(wanted, Object.keys(getIn(level, home) ?? {}));
  return { level: setIn(level, [...home, name], sort === 'looks' ? { image: url } : url), name };
}
