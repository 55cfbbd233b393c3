import { isReplayFile, trackEndIn, writeReplay } from '../replay/file.ts';
import { Recorder } from '../replay/recording.ts';
import { makeTrack } from '../replay/track/makeTrack.ts';
import type { Game } from '../sim/game.ts';
import { Failure } from './failure.ts';
import { Interruption } from './interruption.ts';
import { say } from './output.ts';
import { checkWritable, holdsOtherThan, replaceFile, whileSaving } from './replaceFile.ts';

const shortTrack = (end: number, ticks: number) =>
  `the file holds the whole run, but its picture only up to tick ${end} of ${ticks}; the viewer makes the rest, as long as the rules stay the same`;

/** Records a game for `--record`. A path that cannot be written fails at once, not after a long run. */
export class FileRecorder extends Recorder {
  readonly interruption = new Interruption();

  constructor(
    game: Game,
    private readonly path: string,
  ) {
    super(game);
    if (holdsOtherThan(path, isReplayFile))
      throw new Failure(`${path} exists and is not a replay; give --record another name`);
    this.#attempt(() => checkWritable(path));
    process.once('exit', this.#saveAtExit);
  }

  /** A reader that closes the pipe, as `head` does, ends the command in the middle of the run. */
  readonly #saveAtExit = () => {
    try {
      this.#write();
    } catch (error) {
      say(`infight: ${(error as Error).message}`);
      process.exitCode = 1;
    }
  };

  async save(): Promise<void> {
    const isInterrupted = await this.interruption.isAsked();
    if (isInterrupted) {
      await this.interruption.release();
      say('Stopped. Saving the run so far; press Ctrl+C again to give up.');
    }
    this.#write();
    if (isInterrupted) say(`Saved the run so far as ${this.path}.`);
  }

  #write(): void {
    process.off('exit', this.#saveAtExit);
    const recording = this.recording();
    const file = this.#attempt(() => writeReplay(recording, makeTrack(recording).track));
    // From here on, giving up would leave half a file.
    this.interruption.hold();
    this.#attempt(() => replaceFile(this.path, file));
    const end = trackEndIn(file);
    if (end < recording.ticks) say(`${this.path}: warning: ${shortTrack(end, recording.ticks)}`);
  }

  #attempt<Result>(step: () => Result): Result {
    return whileSaving('the replay', this.path, step);
  }
}
