import { DIFFICULTIES, LOADOUTS, type Variant } from '../../campaign/campaign.ts';
import type { Level } from '../../level/schema.ts';
import type { Pack } from '../../pack/readPack.ts';
import type { Frame } from '../../sim/frame/frame.ts';
import { Game } from '../../sim/game.ts';
import type { Progress } from '../../storage/progress.ts';
import { Briefing } from '../../ui/menus/Briefing.tsx';
import { judgeMission, resultOf } from '../modes/records.ts';
import type { ShelvedPack } from '../packs/shelf.ts';
import type { Screen, Shell } from '../screen.ts';

const chosen = (variants: readonly Variant[], wanted: string) =>
  variants.find(({ id }) => id === wanted) ?? variants[0];

type PlayedPack = Pack & { readonly id: string };

/** Opens the briefing of a pack's mission. Missions are counted from 0. */
export function brief(shell: Shell, shelved: ShelvedPack, index: number, onBack: () => void): Promise<void> {
  const read = async () => {
    const { pack, ...reading } = await shell.shelf.open(shelved);
    return { ...reading, level: pack?.missions[index].level ?? null };
  };
  return shell.load({ name: shelved.name, read }, () => {
    const pack = { ...(shelved.reading?.pack as Pack), id: shelved.id };
    shell.show(new BriefingScreen(shell, pack, index, onBack));
  });
}

class BriefingScreen implements Screen {
  readonly inputMode = 'menu';
  readonly #opening: Frame;

  constructor(
    private readonly shell: Shell,
    private readonly pack: PlayedPack,
    private readonly index: number,
    readonly back: () => void,
  ) {
    this.#opening = new Game(pack.missions[index].level, 1).frame;
  }

  update(): void {
    this.shell.audio.update(null, false);
  }

  render() {
    const { shell, pack, index } = this;
    const mission = pack.missions[index];
    const progress = shell.progress.value;
    const choose = (change: Partial<Progress>) => shell.progress.set({ ...shell.progress.value, ...change });
    const difficulty = chosen(DIFFICULTIES, progress.difficulty);
    const loadout = chosen(LOADOUTS, progress.loadout);
    return (
      <Briefing
        key={index}
        place={`${pack.name} · Mission ${index + 1} of ${pack.missions.length}`}
        mission={mission}
        frame={this.#opening}
        best={resultOf(progress, pack, index)}
        difficulty={{ variants: DIFFICULTIES, chosen: difficulty, onPick: (id) => choose({ difficulty: id }) }}
        loadout={{ variants: LOADOUTS, chosen: loadout, onPick: (id) => choose({ loadout: id }) }}
        onStart={() => this.#start(difficulty.apply(loadout.apply(mission.level)))}
        onBack={this.back}
      />
    );
  }

  #start(level: Level): void {
    const { shell, pack, index, back } = this;
    const next = { label: 'Next mission', onPick: () => shell.show(new BriefingScreen(shell, pack, index + 1, back)) };
    const { id, par, parInfighting } = pack.missions[index];
    shell.startMission(level, {
      judge: (frame, retries) => judgeMission(shell.progress, pack, index, frame, retries),
      occasion: { type: 'mission', pack: pack.id, id, par, parInfighting },
      next: index + 1 < pack.missions.length ? next : undefined,
      toBriefing: () => shell.show(this),
    });
  }
}
