import { beginExpedition } from '../../expedition/route.ts';
import type { SavedRun } from '../../storage/expeditions.ts';
import { Lobby } from '../../ui/expedition/Lobby.tsx';
import { randomSeed } from '../run.ts';
import type { Screen, Shell } from '../screen.ts';
import { ExpeditionScreen } from './expeditionScreen.tsx';
import { keep, runningWith, saved, todaysSeed } from './savedRuns.ts';

export class LobbyScreen implements Screen {
  readonly inputMode = 'menu';

  constructor(private readonly shell: Shell) {}

  update(): void {
    this.shell.audio.update(null, false);
  }

  render() {
    const { shell } = this;
    const open = (run: SavedRun) => shell.show(new ExpeditionScreen(shell, run));
    return (
      <Lobby
        saved={saved.value}
        todaysSeed={todaysSeed()}
        onOpen={open}
        onNew={(tier, squad) => open(keep(Date.now(), beginExpedition(randomSeed(), tier, squad)))}
        onToday={() => open(runningWith(todaysSeed()) ?? keep(Date.now(), beginExpedition(todaysSeed())))}
        onBack={() => shell.showTitle()}
      />
    );
  }
}
