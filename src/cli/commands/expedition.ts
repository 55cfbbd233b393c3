import { playExpedition } from '../../bot/expedition/playExpedition.ts';
import { INJURIES, MARKS } from '../../content/expedition/injuries.ts';
import { beginExpedition } from '../../expedition/route.ts';
import type { Survivor } from '../../expedition/state.ts';
import { parseArguments, wholeNumber } from '../arguments.ts';
import { DEFAULT_SEED, EXPEDITION_OPTIONS } from '../options.ts';
import { print } from '../output.ts';

const printLine = (line: object) => print(`${JSON.stringify(line)}\n`);

const summaryOf = ({ name, alive, injuries, marks }: Survivor) => ({
  name,
  alive,
  injuries: [...injuries.map((id) => INJURIES[id].name), ...marks.map((id) => MARKS[id].name)],
});

export async function run(args: string[]): Promise<void> {
  const { options } = parseArguments(args, EXPEDITION_OPTIONS, 0);
  let missions = 0;
  for (const { after } of playExpedition(beginExpedition(wholeNumber('--seed', options.seed) ?? DEFAULT_SEED))) {
    missions++;
    const result = after.visits.at(-1)?.result;
    const outcome = result === 'won' || result === 'got away' ? 'won' : 'lost';
    await printLine({ type: 'mission', outcome, squad: after.roster.map(summaryOf) });
    if (after.outcome !== 'running') await printLine({ type: 'expedition', outcome: after.outcome, missions });
  }
}
