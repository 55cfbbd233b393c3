// A replay file's blocks are the level, the rest of the recording, the track's index, and then the track's chapters.

import * as z from 'zod';
import { BUTTONS } from '../content/controls.ts';
import { COOP } from '../content/rules.ts';
import { ZONES } from '../content/vocabulary.ts';
import { LIMITS } from '../level/limits.ts';
import { fileProblem, type Problem } from '../level/problems.ts';
import { readParsedLevel } from '../level/readLevel.ts';
import { isObject, type Json } from '../level/text/json.ts';
import { BLOCK_HEADER, DAMAGED, hasSignature, joinBlocks, Refusal, sizeOf, splitBlocks } from './container.ts';
import { type Packed, pack, unpack } from './packing.ts';
import { REPLAY_VERSION, type Recording } from './recording.ts';
import { CHAPTER_TICKS, endOf, indexSchema, type Track } from './track/track.ts';

export const REPLAY_EXTENSION = '.infight-replay';

const MOST_UNPACKED_MEGABYTES = 64;
/** So that a small file cannot ask for an endless run. */
const MOST_TICKS_UNCHECKED = 3600;

const tick = z.int().min(0);
const hash = z.string().regex(/^\w{1,64}$/);
const point = z.tuple([z.number(), z.number()]);
const named = <Schema extends z.ZodType>(names: readonly string[], schema: Schema) =>
  Object.fromEntries(names.map((name) => [name, schema.optional()]));

// The changes are checked apart, since controls that this game lacks must not keep the track from playing.
const runSchema = z.object({
  seed: z.int(),
  ticks: tick,
  hash,
  checkpoints: z.array(z.object({ tick, hash })),
  retries: z.array(z.object({ tick, lostTicks: tick })).optional(),
  changes: z.array(z.unknown()),
});

const changesSchema = z.array(
  z.strictObject({
    tick,
    ...named(['move', 'aim', 'goTo'], point),
    ...named([...BUTTONS, 'freeFire'], z.boolean()),
    ...named(['select', 'grenade', 'weapon'], z.string()),
    order: z.enum(['follow', 'hold']).optional(),
    calledShot: z.object({ unit: z.string(), zone: z.enum(ZONES) }).optional(),
    player: z.int().min(0).lt(COOP.players).optional(),
    join: z.object({ wish: z.string(), mayBring: z.boolean() }).optional(),
    leave: z.enum(['for now', 'for good']).optional(),
    ping: z.object({ at: point, unit: z.string().optional() }).optional(),
    loadDice: z.array(z.int().min(1)).optional(),
    explode: z.object({ grenade: z.string(), at: point }).optional(),
    run: z.string().optional(),
  }),
);

export interface Replay {
  readonly track: Track;
  /** The run's final tick, which the track may fall short of. */
  readonly ticks: number;
  /** Null if today's game cannot run it. The track plays all the same. */
  readonly recording: Recording | null;
  /** Why there is no recording. */
  readonly objections: readonly Problem[];
}

export const isReplayFile = (bytes: Uint8Array): boolean => hasSignature(bytes);

/** Past the size limit of a file, the end of the track is left out. The recording is always whole. */
export function writeReplay(recording: Recording, { setting: whole, chapters }: Track): Uint8Array<ArrayBuffer> {
  const { version: _, level, ...run } = recording;
  const { scenery: _scenery, ...setting } = whole;
  const indexOf = (count: number) =>
    pack({ setting, chapters: chapters.slice(0, count).map(({ data: _data, ...outline }) => outline) });
  const front = [pack(level), pack(run)];
  let room = LIMITS.bytes - sizeOf([...front, indexOf(chapters.length)]);
  if (room < 0 || front.some(isOversized)) throw new Error('the run is too long for a replay file');
  const kept = chapters.filter(({ data }) => {
    room -= BLOCK_HEADER + data.bytes.length;
    return room >= 0;
  });
  return joinBlocks([...front, indexOf(kept.length), ...kept.map(({ data }) => data)]);
}

const isOversized = ({ size }: Packed) => size > MOST_UNPACKED_MEGABYTES * 1024 * 1024;

/** Whether each tick follows the one before by between `least` and `most`. */
function risesBy(ticks: readonly number[], least: number, most: number): boolean {
  return ticks.every(
    (now, index) => index === 0 || (now - ticks[index - 1] >= least && now - ticks[index - 1] <= most),
  );
}

function readTrack(index: Packed, data: readonly Packed[]): Track {
  const { setting, chapters } = indexSchema.parse(unpack(index));
  const isInStep = chapters.every(({ end }, at) =>
    at < chapters.length - 1
      ? end === (at + 1) * CHAPTER_TICKS
      : end >= at * CHAPTER_TICKS && end <= (at + 1) * CHAPTER_TICKS,
  );
  if (!isInStep || chapters.length !== data.length) throw new Refusal(DAMAGED);
  return { setting, chapters: chapters.map((outline, at) => ({ ...outline, data: data[at] })) };
}

/** The last tick that the track of a file from `writeReplay` shows. */
export function trackEndIn(file: Uint8Array): number {
  const [_level, _run, index, ...chapters] = splitBlocks(file);
  return endOf(readTrack(index, chapters));
}

function readRecording(typedLevel: Json, runBlock: Packed, name: string): Omit<Replay, 'track'> {
  const run = runSchema.parse(unpack(runBlock));
  const checked = run.checkpoints.map((checkpoint) => checkpoint.tick);
  if (!risesBy(checked, 1, Infinity) || !risesBy([0, ...checked, run.ticks], 0, MOST_TICKS_UNCHECKED))
    throw new Refusal(DAMAGED);

  // The block has the legend's entities written out, so it may be past the limits of a level file.
  const { level, problems } = readParsedLevel(typedLevel, `${name} (its level)`);
  const unplayable = (objections: Problem[]) => ({ ticks: run.ticks, recording: null, objections });
  if (!level) return unplayable(problems.filter(({ severity }) => severity === 'error'));
  const changes = changesSchema.safeParse(run.changes).data;
  if (!changes) return unplayable([fileProblem(name, 'it uses controls that this game lacks')]);
  if (!risesBy([...changes.map((change) => change.tick), run.ticks], 0, Infinity)) throw new Refusal(DAMAGED);
  return { ticks: run.ticks, recording: { ...run, version: REPLAY_VERSION, level, changes }, objections: [] };
}

/** Gives the replay, or the problem that keeps it from opening. Never throws. */
export function readReplay(bytes: Uint8Array, name: string): { replay: Replay | null; problems: Problem[] } {
  try {
    const blocks = splitBlocks(bytes);
    if (blocks.some(isOversized))
      throw new Refusal(`a part of this replay unpacks to more than the limit of ${MOST_UNPACKED_MEGABYTES} MB`);
    const [levelBlock, run, index, ...chapters] = blocks;
    const track = readTrack(index, chapters);
    const level = unpack(levelBlock) as Json;
    if (isObject(level) && level.scenery) track.setting.scenery = level.scenery;
    return { replay: { track, ...readRecording(level, run, name) }, problems: [] };
  } catch (error) {
    return { replay: null, problems: [fileProblem(name, error instanceof Refusal ? error.message : DAMAGED)] };
  }
}
