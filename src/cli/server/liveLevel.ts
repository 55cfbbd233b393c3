import { randomUUID } from 'node:crypto';
import { unwatchFile, watchFile } from 'node:fs';
import { posix, resolve, sep } from 'node:path';
import { isMapPart } from '../../level/maps/references.ts';
import { readLevel } from '../../level/readLevel.ts';
import { writeLevel } from '../../level/writeLevel.ts';
import { isReplayFile, readReplay } from '../../replay/file.ts';
import { type MapChoices, pathBeside, readBeside, readBytes, readOrFail } from '../files.ts';
import { say, sayProblems } from '../output.ts';

// Polling a path survives what a watch on the file does not: saving by rename, deleting, and network drives.
const POLL = { interval: 150 };

const stepsUp = (reference: string) =>
  posix
    .normalize(reference)
    .split('/')
    .filter((step) => step === '..').length;

/** The level or replay that `play` serves, with the files that it refers to. */
export class LiveLevel {
  /** Changes whenever any of them is saved. */
  revision: string = randomUUID();
  private readonly path: string;
  private readonly choices: MapChoices;
  /** The level's path in a URL, with enough of its folders for its references to climb. */
  private readonly address: string;
  private contents: Uint8Array | string = '';
  private references = new Map<string, Uint8Array | undefined>();
  private watched: string[] = [];

  constructor(path: string, choices: MapChoices) {
    this.path = path;
    this.choices = choices;
    // A broken file is served too, to be mended with the page open.
    this.read(readOrFail(path));
    const depth = Math.max(0, ...[...this.references.keys()].map(stepsUp));
    const steps = resolve(path).split(sep).slice(1);
    this.address = ['live', ...steps.slice(-1 - depth)].join('/');
  }

  /** The page reads the parameter as a URL, so what a URL would misread is escaped twice. */
  get query(): string {
    const url = this.address.replace(/[%#?\\]|\s$/g, encodeURIComponent);
    return `?level=${encodeURIComponent(url).replaceAll('%2F', '/')}`;
  }

  /** What to serve at a decoded URL path. */
  fileAt(urlPath: string): Uint8Array | string | undefined {
    if (urlPath === `/${this.address}`) return this.contents;
    for (const [reference, bytes] of this.references) {
      // A map can name any file, but only a tileset, template or level is one of its own.
      if (posix.join('/', this.address, '..', reference) === urlPath && bytes && isMapPart(bytes)) return bytes;
    }
    return undefined;
  }

  watch(): void {
    const paths = [resolve(this.path), ...[...this.references.keys()].map((file) => pathBeside(this.path, file))];
    for (const path of paths) if (!this.watched.includes(path)) watchFile(path, POLL, this.reload);
    for (const path of this.watched) if (!paths.includes(path)) unwatchFile(path, this.reload);
    this.watched = paths;
  }

  close(): void {
    for (const path of this.watched.splice(0)) unwatchFile(path, this.reload);
  }

  private readonly reload = (now: { mtimeMs: number }, before: { mtimeMs: number }) => {
    // A file that was missing from the start is reported once, though nothing changed.
    if (now.mtimeMs === 0 && before.mtimeMs === 0) return;
    const bytes = readBytes(this.path);
    if (!(bytes instanceof Uint8Array)) return sayProblems([bytes]);
    if (this.read(bytes)) say(`Reloaded ${this.path}.`);
    this.watch();
    this.revision = randomUUID();
  };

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
    const readFile = (reference: string) => references.set(reference, readBeside(this.path, reference)).get(reference);
    const { walls, level: levelName } = this.choices;
    const { level, problems } = readLevel(bytes, { name: this.path, readFile, walls, level: levelName });
    sayProblems(problems);
    // The page knows nothing of the command's options, so with any it gets their result.
    if (level && (walls ?? levelName) !== undefined) this.contents = writeLevel(level);
    return level !== null;
  }
}
