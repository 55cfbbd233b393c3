import { writeZip } from '../../pack/zip.ts';
import type { LevelListProps } from '../../ui/title/LevelList.tsx';
import { Title } from '../../ui/title/Title.tsx';
import { BUILT_IN_PACKS, readLooseLevels } from '../levels/builtIn.ts';
import { gameAt, RIOT } from '../modes/gameAt.ts';
import { isUnlocked, resultOf, upcoming } from '../modes/records.ts';
import { skirmish, skirmishLink } from '../modes/skirmish.ts';
import type { ShelvedPack } from '../packs/shelf.ts';
import { randomSeed } from '../run.ts';
import type { Screen, Shell } from '../screen.ts';
import { Backdrop, type Curtain } from '../title/backdrop.ts';
import { brief } from './briefing.tsx';
import { SettingsFor } from './settings.tsx';

/** Riot has a button of its own. */
const listLevels = () => readLooseLevels((name) => name !== RIOT);

let shownTitles = 0;

export class TitleScreen implements Screen {
  readonly inputMode = 'menu';
  readonly #backdrop: Backdrop;
  readonly #key = shownTitles++;
  #curtain: Curtain;
  #chosenPack: string | undefined;

  /** With the id of a pack, it opens on that pack's missions. */
  constructor(
    private readonly shell: Shell,
    private readonly openingPack?: string,
  ) {
    this.#backdrop = new Backdrop(shell);
    this.#curtain = this.#backdrop.curtain;
    this.#chosenPack = openingPack;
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
    const next = upcoming(progress, BUILT_IN_PACKS[0]);
    return (
      <>
        <div class={`curtain ${this.#curtain}`} />
        <Title
          key={this.#key}
          upcoming={next}
          riotScore={progress.riotScore}
          levels={{ ...this.#missionList(), list: listLevels, onLevel: play }}
          opensOnMissions={this.openingPack !== undefined}
          skirmish={{ newSeed: randomSeed, linkTo: skirmishLink, onPlay: (seed) => shell.play(skirmish(shell, seed)) }}
          settings={(onClose) => <SettingsFor shell={shell} onClose={onClose} />}
          onPlay={() => brief(shell, shell.shelf.packs[0], next, () => shell.showTitle())}
          onExpedition={() => shell.showExpedition()}
          onCoop={() => shell.showCoop()}
          onRiot={() => play(RIOT)}
          onEditor={() => shell.edit()}
          onAddress={play}
          onFiles={(files) => shell.open(files)}
        />
      </>
    );
  }

  #packWith(wanted: string | undefined): ShelvedPack {
    const { packs } = this.shell.shelf;
    return packs.find(({ id }) => id === wanted) ?? packs[0];
  }

  #choose(id: string | undefined): void {
    this.#chosenPack = id;
    void this.shell.shelf.recall();
    void this.shell.shelf.open(this.#packWith(id));
    this.shell.refresh();
  }

  #missionList(): Omit<LevelListProps, 'list' | 'onLevel'> {
    const { shell } = this;
    const progress = shell.progress.value;
    const shelved = this.#packWith(this.#chosenPack);
    const { pack, problems = [] } = shelved.reading ?? {};
    const listed = { id: shelved.id, missions: pack?.missions ?? [] };
    const cards = listed.missions.map((mission, index) => ({
      ...mission,
      isUnlocked: isUnlocked(progress, listed, index),
      best: resultOf(progress, listed, index),
    }));
    const remove = () => {
      shell.shelf.remove(shelved);
      this.#choose(undefined);
    };
    return {
      packs: shell.shelf.packs,
      chosen: shelved.id,
      onPack: (id) => this.#choose(id),
      page: {
        description: pack?.description,
        missions: shelved.reading && cards,
        problems,
        focused: shelved.id === this.openingPack ? Math.max(0, upcoming(progress, listed)) : -1,
        onMission: (index) => brief(shell, shelved, index, () => shell.showTitle(shelved.id)),
        onEdit: pack && (() => shell.edit(new File([writeZip(pack.files)], `${pack.name}.zip`))),
        onRemove: shelved.isAdded ? remove : undefined,
      },
    };
  }
}
