// Usage: npm run balance [-- SEEDS [MISSION_ID...]]. Prints how often the bot wins each mission, as a Markdown table.
import { DIFFICULTIES } from '../src/campaign/campaign.ts';
import { TICKS_PER_SECOND } from '../src/content/vocabulary.ts';
import type { Level } from '../src/level/schema.ts';
import { minutesAndSeconds } from '../src/ui/format.ts';
import { loadMission, MISSIONS, playWithBot } from './balancePlay.ts';

const [seedsText = '20', ...ids] = process.argv.slice(2);
const seeds = Number(seedsText);
const unknown = ids.find((id) => !MISSIONS.some((mission) => mission.id === id));
if (!Number.isInteger(seeds) || seeds < 1) refuse(`"${seedsText}" is not a number of seeds`);
if (unknown) refuse(`"${unknown}" is not among the missions: ${MISSIONS.map(({ id }) => id).join(', ')}`);

function refuse(reason: string): never {
  console.error(`${reason}\nUsage: npm run balance [-- SEEDS [MISSION_ID...]]`);
  process.exit(2);
}

/** The seconds that each won run took. */
function winningTimes(level: Level, gas: boolean): number[] {
  return Array.from({ length: seeds }, (_, index) => {
    const { outcome, tick } = playWithBot(level, index + 1, gas);
    return outcome === 'won' ? [tick / TICKS_PER_SECOND] : [];
  }).flat();
}

function medianTime(times: number[]): string {
  if (times.length === 0) return 'none';
  const sorted = [...times].sort((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return minutesAndSeconds(Math.round((sorted[Math.floor(middle)] + sorted[Math.ceil(middle)]) / 2));
}

const printRow = (...cells: (string | number)[]) => console.log(`| ${cells.join(' | ')} |`);

const columns = [...DIFFICULTIES.map(({ name }) => name), 'Normal, no gas'];
const normal = DIFFICULTIES.findIndex(({ id }) => id === 'normal');
const missions = MISSIONS.filter(({ id }) => ids.length === 0 || ids.includes(id));
const totals = columns.map(() => 0);

printRow(`Wins of ${seeds}`, ...columns, 'Median win on normal');
printRow('---', ...columns.map(() => '--:'), '--:');
for (const { id } of missions) {
  const levels = DIFFICULTIES.map(({ apply }) => apply(loadMission(id)));
  const times = [...levels.map((level) => winningTimes(level, true)), winningTimes(levels[normal], false)];
  for (const [column, wins] of times.entries()) totals[column] += wins.length;
  printRow(`\`${id}\``, ...times.map((wins) => wins.length), medianTime(times[normal]));
}
printRow('All', ...totals.map((wins) => `${Math.round((100 * wins) / (seeds * missions.length))}%`), '');
