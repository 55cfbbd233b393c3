import { posix, resolve, sep } from 'node:path';
import { mapInZip } from '../../disk/mapOnDisk.ts';
import { isMapPart } from '../../level/maps/references.ts';
import { readLevel } from '../../level/readLevel.ts';
import { writeLevel } from '../../level/writeLevel.ts';
import { looksLikeMap } from '../../pack/looseFiles.ts';
import { isReplayFile, readReplay } from '../../replay/file.ts';
import { type MapChoices, pathBeside, readBeside, readBytes, readOrFail } from '../files.ts';
import { say, sayProblems } from '../output.ts';
import { LiveFiles, queryFor } from './liveFiles.ts';

const stepsUp = (reference: string) =>
  posix
    .normalize(reference)
    .split('/')
    .filter((step) => step === '..').length;

/** The level or replay that `play` serves, with the files that it refers to. */
export class LiveLevel extends LiveFiles {
  private readonly path: string;
  private readonly choices: MapChoices;
  /** The level's path in a URL, with enough of its folders for its references to climb. */
  private readonly address: string;
  private contents: Uint8Array | string = '';
  private references = new Map<string, Uint8Array | undefined>();

  constructor(path: string, choices: MapChoices) {
    super();
    this.path = path;
    this.choices = choices;
    // A broken file is served too, to be mended with the page open.
    this.read(readOrFail(path));
    const depth = Math.max(0, ...[...this.references.keys()].map(stepsUp));
    const steps = resolve(path).split(sep).slice(1);
    this.address = ['live', ...steps.slice(-1 - depth)].join('/');
  }

  get query(): string {
    return queryFor(this.address);
  }

  fileAt(urlPath: string): Uint8Array | string | undefined {
    if (urlPath === `/${this.address}`) return this.contents;
    for (const [reference, bytes] of this.references) {
      // A map can name any file, but only a map, tileset, template, level or image is one of its own.
      const isAsked = posix.join('/', this.address, '..', reference) === urlPath;
      if (isAsked && bytes && (looksLikeMap(bytes) || isMapPart(bytes))) return bytes;
    }
    return undefined;
  }

  protected paths(): string[] {
    return [resolve(this.path), ...[...this.references.keys()].map((file) => pathBeside(this.path, file))];
  }

  protected reload(): boolean {
    const bytes = readBytes(this.path);
    if (!(bytes instanceof Uint8Array)) sayProblems([bytes]);
    else if (this.read(bytes)) say(`Reloaded ${this.path}.`);
    return bytes instanceof Uint8Array;
  }

  /** Says whether the page can open it. */
  private read(bytes: Uint8Array): boolean {
    this.references = new Map();
    this.contents = bytes;
    if (!isReplayFile(bytes)) return this.readAsLevel(bytes);
    const { replay, problems } = readReplay(bytes, this.path);
    sayProblems(problems);
    return replay !== null;
  }

  private readAsLevel(bytes: Uint8Array): boolean {
    const { references } = this;
    const zipped = mapInZip(this.path);
    if (zipped) this.contents = zipped.zip;
    const { name, readFile } = zipped ?? {
      name: this.path,
      readFile: (reference: string) => references.set(reference, readBeside(this.path, reference)).get(reference),
    };
    const { walls, level: levelName } = this.choices;
    const { level, problems } = readLevel(zipped?.bytes ?? bytes, { name, readFile, walls, level: levelName });
    sayProblems(problems);
    // The page knows nothing of the command's options, so with any it gets their result.
    if (level && (walls ?? levelName) !== undefined) this.contents = writeLevel(level);
    return level !== null;
  }
}
