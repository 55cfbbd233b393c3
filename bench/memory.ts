// Usage: memory.ts [MINUTES]. In a process of its own, so that nothing else counts toward its size.
import { TICKS_PER_SECOND } from '../src/content/vocabulary.ts';
import { Game } from '../src/sim/game.ts';
import { keepRioting, riotLevel } from './riotScene.ts';

const UNITS = 10_000;
const MEGABYTE = 1e6;
const minutes = Number(process.argv[2] ?? 10);
const game = new Game(riotLevel(UNITS), 1);

console.log(`\nMemory at ${UNITS} units, in MB (target: under 300, and level)`);
console.log('minute  process  live');
for (let minute = 1; minute <= minutes; minute++) {
  for (let tick = 0; tick < 60 * TICKS_PER_SECOND; tick++) {
    keepRioting(game);
    game.step();
  }
  const { rss } = process.memoryUsage();
  globalThis.gc?.();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  console.log(
    `${minute}`.padStart(6),
    (rss / MEGABYTE).toFixed(0).padStart(8),
    ((heapUsed + arrayBuffers) / MEGABYTE).toFixed(1).padStart(6),
  );
}
