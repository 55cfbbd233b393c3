import { basename, resolve } from 'node:path';
import { PackFolder, type PackOnDisk, packAt } from '../../disk/packOnDisk.ts';
import type { PackFiles } from '../../pack/files.ts';
import { missionNamed, noSuchMission, openPack } from '../../pack/readPack.ts';
import { MANIFEST } from '../../pack/schema.ts';
import { Failure } from '../failure.ts';
import { readChosenPack } from '../levelFiles.ts';
import { say } from '../output.ts';
import { LiveFiles, queryFor } from './liveFiles.ts';

const LIVE = '/live/';

/** The pack that `play` serves: its zip, or those files of its folder that it names. */
export class LivePack extends LiveFiles {
  readonly query: string;
  private readonly path: string;
  private files: PackFiles = new Map();
  private sources: string[] = [];

  constructor(pack: PackOnDisk) {
    super();
    this.path = pack.name;
    const missions = openPack(pack.input).pack?.missions;
    if (pack.only !== undefined && missions && !missionNamed(missions, pack.only))
      throw new Failure(noSuchMission(missions, pack.only));
    // A broken pack is served too, to be mended with the page open.
    this.read(pack);
    if (this.files.size === 0) throw new Failure();
    this.query = queryFor(`live/${pack.input instanceof PackFolder ? MANIFEST : basename(this.path)}`, pack.only);
  }

  fileAt(urlPath: string): Uint8Array | undefined {
    return urlPath.startsWith(LIVE) ? this.files.get(urlPath.slice(LIVE.length)) : undefined;
  }

  protected paths(): string[] {
    return this.sources;
  }

  protected reload(): boolean {
    const pack = packAt(this.path);
    if (!pack) say(`${this.path} is gone, or is no longer a pack.`);
    else if (this.read(pack)) say(`Reloaded ${this.path}.`);
    return pack !== undefined;
  }

  /** Prints the problems of every mission, and says whether none is an error. */
  private read({ only: _, ...pack }: PackOnDisk): boolean {
    const isSound = readChosenPack(pack) !== null;
    const { input } = pack;
    this.files = input instanceof PackFolder ? input.files : new Map([[basename(this.path), input]]);
    this.sources = input instanceof PackFolder ? [...input.asked] : [resolve(this.path)];
    return isSound;
  }
}
