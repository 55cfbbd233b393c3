import { MISSIONS } from '../../campaign/campaign.ts';
import { Title } from '../../ui/title/Title.tsx';
import { readBuiltInLevels } from '../levels/builtIn.ts';
import { gameAt, RIOT } from '../modes/gameAt.ts';
import { isUnlocked, resultOf, upcoming } from '../modes/records.ts';
import { skirmish, skirmishLink } from '../modes/skirmish.ts';
import { randomSeed } from '../run.ts';
import type { Screen, Shell } from '../screen.ts';
import { Backdrop, type Curtain } from '../title/backdrop.ts';
import { brief } from './briefing.tsx';
import { SettingsFor } from './settings.tsx';

/** Riot has a button of its own. */
const listLevels = () => readBuiltInLevels((name) => name !== RIOT);

export class TitleScreen implements Screen {
  readonly inputMode = 'menu';
  readonly #backdrop: Backdrop;
  #curtain: Curtain;

  constructor(private readonly shell: Shell) {
    this.#backdrop = new Backdrop(shell);
    this.#curtain = this.#backdrop.curtain;
  }

  update(elapsedMs: number): void {
    this.shell.audio.update(null, false);
    this.#backdrop.update(elapsedMs);
    if (this.#curtain === this.#backdrop.curtain) return;
    this.#curtain = this.#backdrop.curtain;
    this.shell.refresh();
  }

  render() {
    const { shell } = this;
    const progress = shell.progress.value;
    const play = (address: string) => shell.play(gameAt(address, shell));
    const missions = MISSIONS.map((mission, index) => ({
      ...mission,
      isUnlocked: isUnlocked(progress, index),
      best: resultOf(progress, mission),
    }));
    return (
      <>
        <div class={`curtain ${this.#curtain}`} />
        <Title
          upcoming={upcoming(progress)}
          riotScore={progress.riotScore}
          levels={{ missions, list: listLevels, onMission: (index) => brief(shell, index), onLevel: play }}
          skirmish={{ newSeed: randomSeed, linkTo: skirmishLink, onPlay: (seed) => shell.play(skirmish(shell, seed)) }}
          settings={(onClose) => <SettingsFor shell={shell} onClose={onClose} />}
          onRiot={() => play(RIOT)}
          onEditor={() => shell.edit()}
          onAddress={play}
          onFiles={(files) => shell.open(files)}
        />
      </>
    );
  }
}
