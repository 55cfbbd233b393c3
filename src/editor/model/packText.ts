// Writes the files that hold what a pack's missions share.
import { strToU8 } from 'fflate';
import { fromBase64 } from '../../level/decompress.ts';
import type { LevelDocument } from '../../level/schema.ts';
import { writeLevel } from '../../level/writeLevel.ts';
import { cleanPath, type PackSource } from '../../pack/files.ts';
import { MANIFEST, packSchema } from '../../pack/schema.ts';
import { fileNameFor } from '../../ui/download.ts';
import { freePath, pathsTaken } from './missions.ts';
import { type PackDraft, sourceOfFiles } from './pack.ts';
import { inOrderOf } from './schemas.ts';

const EMBEDDED = /^data:(?:image|audio)\/(png|svg|wav|ogg|mpeg)[^,]*;base64,([a-z\d+/]*=*)$/i;

/** They are laid out as a level is: a line for each mission, kind or picture. */
const textOf = (value: object) => writeLevel(value as LevelDocument);

/** `written` has `pack.json`, the file of kinds, and a file for each picture or sound that was added. */
export function withSharedWritten(pack: Omit<PackDraft, 'open'>) {
  const { shared, contentFile } = pack;
  const written = new Map<string, string | Uint8Array>();
  const taken = pathsTaken(pack);
  const asFile = (folder: string, name: string, url: string) => {
    const [, format, data] = EMBEDDED.exec(url) ?? [];
    if (!format) return url;
    const path = freePath(`${folder}/${fileNameFor(name, 'file')}`, format.replace('mpeg', 'mp3'), taken);
    written.set(path, fromBase64(data));
    return path;
  };
  const mapped = <Value>(
    record: Readonly<Record<string, Value>> | undefined,
    map: (name: string, value: Value) => Value,
  ) => record && Object.fromEntries(Object.entries(record).map(([name, value]) => [name, map(name, value)]));
  const manifest = {
    ...shared,
    missions: pack.missions.map(({ entry }) => (Object.keys(entry).length > 1 ? entry : entry.level)),
    content: contentFile ?? shared.content,
    looks: mapped(shared.looks, (name, look) => ({ ...look, image: asFile('art', name, look.image) })),
    sounds: mapped(shared.sounds, (name, sound) => asFile('sounds', name, sound)),
  };
  written.set(MANIFEST, textOf(inOrderOf(packSchema, manifest)));
  const kindsPath = contentFile && cleanPath(contentFile);
  if (kindsPath) written.set(kindsPath, textOf(shared.content ?? {}));

  const others = sourceOfFiles(pack.files);
  const read = (path: string) => {
    const file = written.get(path) ?? others.read(path);
    return typeof file === 'string' ? strToU8(file) : file;
  };
  return { written, kindsPath, source: { read, near: others.near } satisfies PackSource };
}
