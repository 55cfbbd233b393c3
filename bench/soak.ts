// Usage: npm run soak -- [--count N] [--first SEED] [--only bot|random] [--no-gas]
import { parseArgs } from 'node:util';
import { TICKS_PER_SECOND } from '../src/content/vocabulary.ts';
import { formatProblem } from '../src/level/problems.ts';
import { readLevel } from '../src/level/readLevel.ts';
import type { Level } from '../src/level/schema.ts';
import { writeLevel } from '../src/level/writeLevel.ts';
import { soakLevel } from './soakLevel.ts';
import { type SoakResult, soakByBot, soakByChance } from './soakRun.ts';

const REPORT_EVERY = 50;

function readOptions() {
  try {
    const { values } = parseArgs({
      options: {
        count: { type: 'string', default: '500' },
        first: { type: 'string', default: '1' },
        only: { type: 'string' },
        'no-gas': { type: 'boolean', default: false },
      },
    });
    const { count, first, only } = values;
    if (!/^[1-9]\d*$/.test(count) || !/^\d+$/.test(first)) throw new Error('--count and --first take whole numbers');
    if (only !== undefined && only !== 'bot' && only !== 'random') throw new Error('--only takes "bot" or "random"');
    return { count: Number(count), first: Number(first), only, gas: !values['no-gas'] };
  } catch (error) {
    console.error(`soak: ${(error as Error).message}`);
    return process.exit(2);
  }
}

const { count, first, only, gas } = readOptions();
const players = [
  { name: 'bot', play: (level: Level, seed: number) => soakByBot(level, seed, gas), results: [] as SoakResult[] },
  { name: 'random', play: soakByChance, results: [] as SoakResult[] },
].filter(({ name }) => name === (only ?? name));

function fail(seed: number, what: string): void {
  process.exitCode = 1;
  console.error(`Seed ${seed}: ${what}\n  Again: npm run soak -- --first ${seed} --count 1${gas ? '' : ' --no-gas'}`);
}

function soak(seed: number): void {
  const level = soakLevel(seed);
  for (const problem of readLevel(writeLevel(level)).problems) fail(seed, formatProblem(problem));
  for (const { name, play, results } of players) {
    const result = play(level, seed);
    results.push(result);
    if (result.fault) fail(seed, `${name}, tick ${result.ticks}: ${result.fault}`);
  }
}

function report(done: number): void {
  console.log(`${done} of ${count} levels`);
  for (const { name, results } of players) {
    const ended = (outcome: string) => results.filter((result) => !result.fault && result.outcome === outcome).length;
    const minutes = results.reduce((sum, { ticks }) => sum + ticks, 0) / TICKS_PER_SECOND / 60;
    const faults = results.filter(({ fault }) => fault).length;
    console.log(
      `  ${name}: ${ended('won')} won, ${ended('lost')} lost, ${ended('running')} out of time, ${faults} faults, in ${minutes.toFixed(0)} game minutes`,
    );
  }
}

for (let done = 1; done <= count; done++) {
  const seed = first + done - 1;
  try {
    soak(seed);
  } catch (error) {
    fail(seed, `the generator threw ${(error as Error).stack}`);
  }
  if (done % REPORT_EVERY === 0 && done < count) report(done);
}
report(count);
