import { beginExpedition } from '../../expedition/route.ts';
import type { Shell } from '../screen.ts';
import { ExpeditionScreen } from './expeditionScreen.tsx';
import { LobbyScreen } from './lobbyScreen.tsx';
import { keep, runningWith } from './savedRuns.ts';

/** With no seed it opens the list. A seed resumes the run that has it, or else begins one. */
export function openExpedition(shell: Shell, seed?: number): void {
  const run = seed === undefined ? undefined : (runningWith(seed) ?? keep(Date.now(), beginExpedition(seed)));
  shell.show(run ? new ExpeditionScreen(shell, run) : new LobbyScreen(shell));
}
