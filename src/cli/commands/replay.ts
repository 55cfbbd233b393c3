import { TICKS_PER_SECOND } from '../../content/vocabulary.ts';
import { fileProblem, type Problem } from '../../level/problems.ts';
import { DAMAGED } from '../../replay/container.ts';
import { readReplay } from '../../replay/file.ts';
import { rerun, type Verdict } from '../../replay/rerun.ts';
import { ChapterReader } from '../../replay/track/chapterReader.ts';
import { parseArguments } from '../arguments.ts';
import { Failure } from '../failure.ts';
import { readOrFail } from '../files.ts';
import { print, sayProblems } from '../output.ts';

const OTHER_RULES = 'It was recorded under other rules, and can still be watched in the game';

const when = (tick: number) => `tick ${tick} (${(tick / TICKS_PER_SECOND).toFixed(1)} s)`;

function explain(verdict: Exclude<Verdict, { result: 'same' }>): string {
  if (verdict.result === 'fails') return `the game hits an error in ${when(verdict.tick)}: ${verdict.error}`;
  const { tick, found, hash, lastSame } = verdict;
  const before = lastSame === null ? '' : `; the one at tick ${lastSame} is the last that agrees`;
  return `the first checkpoint that differs is at ${when(tick)}, with the hash ${found} for the recorded ${hash}${before}. ${OTHER_RULES}`;
}

function fail(...problems: Problem[]): never {
  sayProblems(problems);
  throw new Failure();
}

export async function run(args: string[]): Promise<void> {
  const [path] = parseArguments(args, {}, 1).files;
  const { replay, problems } = readReplay(readOrFail(path), path);
  if (!replay) fail(...problems);
  const { recording, track, objections } = replay;
  if (track.chapters.some((_, index) => new ChapterReader(track, index).isDamaged)) fail(fileProblem(path, DAMAGED));
  if (!recording) fail(...objections, fileProblem(path, `this game cannot run the replay again. ${OTHER_RULES}`));

  const verdict = rerun(recording);
  if (verdict.result !== 'same') fail(fileProblem(path, explain(verdict)));
  await print(`${JSON.stringify(verdict.state)}\n`);
}
