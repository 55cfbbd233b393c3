import type { TimedChange } from '../../content/controls.ts';
import { readInputs } from '../../level/readInputs.ts';
import type { Level } from '../../level/schema.ts';
import { isReported } from '../../sim/events.ts';
import { Game } from '../../sim/game.ts';
import { MAP_OPTIONS, parseArguments, SWITCH, TEXT, wholeNumber } from '../arguments.ts';
import { Failure } from '../failure.ts';
import { loadLevelFile, readOrFail } from '../files.ts';
import { print, sayProblems } from '../output.ts';

const OPTIONS = { seed: TEXT, ticks: TEXT, inputs: TEXT, events: SWITCH, ...MAP_OPTIONS };
const TICKS_PER_PRINT = 60;

function loadInputs(path: string, level: Level): TimedChange[] {
  const { inputs, problems } = readInputs(readOrFail(path), { name: path, level });
  sayProblems(problems);
  if (!inputs) throw new Failure();
  return inputs;
}

export async function run(args: string[]): Promise<void> {
  const { options, files } = parseArguments(args, OPTIONS, 1);
  const seed = wholeNumber('--seed', options.seed, 1, Number.MAX_SAFE_INTEGER);
  const ticks = wholeNumber('--ticks', options.ticks, 3600, Number.MAX_SAFE_INTEGER);
  const level = loadLevelFile(files[0], options);
  const inputs = options.inputs === undefined ? [] : loadInputs(options.inputs, level);

  const game = new Game(level, seed);
  let lines = '';
  for (let tick = 0, next = 0; tick < ticks && game.frame.outcome === 'running'; tick++) {
    while (inputs[next]?.tick === tick) game.control(inputs[next++]);
    const events = game.step();
    if (options.events) for (const event of events) if (isReported(event)) lines += `${JSON.stringify(event)}\n`;
    if (lines !== '' && tick % TICKS_PER_PRINT === 0) {
      await print(lines);
      lines = '';
    }
  }
  await print(`${lines}${JSON.stringify(game.state())}\n`);
}
