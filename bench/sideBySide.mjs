// Usage: node bench/sideBySide.mjs [COMMIT]. Times the riot here and at a commit. The games take turns of one second in
// one process, so that a machine whose speed drifts treats them alike.
import { writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { bundle, scratchFolder } from '../scripts/bundle.mjs';
import { checkOut, FIRST_RELEASE } from './checkOut.mjs';
import { printRatio } from './printRatio.mjs';

const TICKS_A_TURN = 60;
const COPIES_A_TURN = 20;
const WARM_UP_TURNS = 5;
const TIMED_TURNS = 20;
const commit = process.argv[2] ?? FIRST_RELEASE;

async function importRiot(root) {
  const entry = join(scratchFolder(), 'riot.ts');
  const files = ['src/sim/game.ts', 'bench/riotScene.ts'];
  writeFileSync(entry, files.map((file) => `export * from ${JSON.stringify(resolve(root, file))};`).join('\n'));
  return import(pathToFileURL(await bundle(entry)));
}

function meanTime(count, act, prepare = () => {}) {
  let total = 0;
  for (let done = 0; done < count; done++) {
    prepare();
    const started = performance.now();
    act();
    total += performance.now() - started;
  }
  return total / count;
}

function riot({ Game, riotLevel, keepRioting }, units) {
  const game = new Game(riotLevel(units), 1);
  const [step, prepare] = [() => game.step(), () => keepRioting(game)];
  return {
    ticks: () => meanTime(TICKS_A_TURN, step, prepare),
    copies: () => meanTime(COPIES_A_TURN, () => game.fork()),
  };
}

/** The mean of what each of `timers` gives, when they take turns. */
function inTurns(...timers) {
  const means = timers.map(() => 0);
  for (let turn = -WARM_UP_TURNS; turn < TIMED_TURNS; turn++)
    for (const [index, timer] of timers.entries()) means[index] += (timer() / TIMED_TURNS) * Number(turn >= 0);
  return means;
}

const [ours, theirs] = [await importRiot('.'), await importRiot(checkOut(commit))];
const [at2k, theirsAt2k] = inTurns(riot(ours, 2000).ticks, riot(theirs, 2000).ticks);
printRatio(`Our tick at 2,000 against ${commit}`, at2k, theirsAt2k, 1);
const [at1k, at10k, theirsAt10k] = inTurns(
  riot(ours, 1000).ticks,
  riot(ours, 10_000).ticks,
  riot(theirs, 10_000).ticks,
);
printRatio(`Our tick at 10,000 against ${commit}`, at10k, theirsAt10k, 0.75);
printRatio('Our tick at 10,000 against 1,000', at10k, at1k, 12);
const { copies, ticks } = riot(ours, 2000);
printRatio('A copy against a tick, at 2,000', ...inTurns(copies, ticks), 2);
