// Usage: tick.ts [UNITS…]. With sizes, it times only our own tick at those, for tuning.
import { type RiotResult, timePeer, timeRiot } from './measure.ts';
import { loadRapier, matterPeer, rapierPeer } from './peers.ts';
import { printRatio } from './printRatio.mjs';
import { riotLevel } from './riotScene.ts';

const asked = process.argv.slice(2).map(Number);
const sizes = asked.length > 0 ? asked : [1000, 2000, 5000, 10_000];
const results = new Map(sizes.map((units) => [units, timeRiot(riotLevel(units))]));

function row(label: string, value: (result: RiotResult) => number, digits = 3): void {
  console.log(
    label.padEnd(26) + [...results.values()].map((result) => value(result).toFixed(digits).padStart(9)).join(''),
  );
}

console.log('Units'.padEnd(26) + sizes.map((units) => `${units}`.padStart(9)).join(''));
row('ms a tick, mean', ({ mean }) => mean);
row('  median', ({ median }) => median);
row('  99th percentile', ({ p99 }) => p99);
row('shots a tick', ({ shots }) => shots, 1);
row('hits a tick', ({ hits }) => hits, 1);
row('% who attacked', ({ attacked }) => attacked * 100, 1);
console.log('\nms a tick in each system');
for (const system of [...results.values()][0].systems.keys())
  row(`  ${system}`, ({ systems }) => systems.get(system) ?? 0);

if (asked.length === 0) {
  await loadRapier();
  const ours = (units: number) => results.get(units) as RiotResult;
  const matter = timePeer(() => matterPeer(riotLevel(2000))).mean;
  const rapier = timePeer(() => rapierPeer(riotLevel(5000))).mean;
  console.log();
  printRatio('Our tick at 2,000 against matter-js', ours(2000).mean, matter, 0.75);
  printRatio('Our tick at 5,000 against Rapier', ours(5000).mean, rapier, 1);
  printRatio('99th percentile against median, 2,000', ours(2000).p99, ours(2000).median, 3);
}
