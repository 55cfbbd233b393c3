import type { ControlChange, TimedChange } from '../../content/controls.ts';
import { readInputs } from '../../level/readInputs.ts';
import type { Level } from '../../level/schema.ts';
import { reportsOf } from '../../sim/events.ts';
import type { Frame } from '../../sim/frame/frame.ts';
import { Game } from '../../sim/game.ts';
import { parseArguments, wholeNumber } from '../arguments.ts';
import { Failure, UsageError } from '../failure.ts';
import { readOrFail } from '../files.ts';
import { loadLevelFile } from '../levelFiles.ts';
import { DEFAULT_SEED, DEFAULT_TICKS, SIMULATE_OPTIONS } from '../options.ts';
import { print, sayProblems } from '../output.ts';

/** Each write waits for its reader, so events go out in batches. */
const TICKS_PER_PRINT = 60;

function loadInputs(path: string, level: Level): TimedChange[] {
  const { inputs, problems } = readInputs(readOrFail(path), { name: path, level });
  sayProblems(problems);
  if (!inputs) throw new Failure();
  return inputs;
}

/** Gives the changes for each tick in turn. */
type Controller = (frame: Frame) => ControlChange[];

function scripted(inputs: readonly TimedChange[]): Controller {
  let next = 0;
  return ({ tick }) => {
    const first = next;
    while (inputs[next]?.tick === tick) next++;
    return inputs.slice(first, next);
  };
}

async function botFor(seed: number): Promise<Controller> {
  const { Bot } = await import('../../bot/bot.ts');
  const bot = new Bot(seed);
  return (frame) => {
    const change = bot.decide(frame);
    return change ? [change] : [];
  };
}

export async function run(args: string[]): Promise<void> {
  const { options, files } = parseArguments(args, SIMULATE_OPTIONS, 1);
  if (options.bot && options.inputs !== undefined) throw new UsageError('--bot and --inputs cannot go together');
  if (options.record === '') throw new UsageError('--record needs a value');
  const seed = wholeNumber('--seed', options.seed) ?? DEFAULT_SEED;
  const ticks = wholeNumber('--ticks', options.ticks) ?? DEFAULT_TICKS;
  const level = loadLevelFile(files[0], options);
  const inputs = options.inputs === undefined ? [] : loadInputs(options.inputs, level);
  const controller = options.bot ? await botFor(seed) : scripted(inputs);

  const game = new Game(level, seed);
  const recorder = options.record ? new (await import('../fileRecorder.ts')).FileRecorder(game, options.record) : null;
  let lines = '';
  try {
    for (let tick = 0; tick < ticks && game.frame.outcome === 'running'; tick++) {
      for (const change of controller(game.frame)) {
        recorder?.control(change);
        game.control(change);
      }
      const events = game.step();
      recorder?.afterTick();
      if (options.events) for (const event of reportsOf(events)) lines += `${JSON.stringify(event)}\n`;
      if (lines !== '' && tick % TICKS_PER_PRINT === 0) {
        await print(lines);
        lines = '';
      }
      if (recorder && (await recorder.interruption.isAsked())) break;
    }
  } finally {
    // A run that hits an error is the one most worth keeping.
    await recorder?.save();
  }
  await print(`${lines}${JSON.stringify(game.state())}\n`);
}
