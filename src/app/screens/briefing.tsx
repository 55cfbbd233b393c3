import { DIFFICULTIES, LOADOUTS, MISSIONS, type Variant } from '../../campaign/campaign.ts';
import type { Level } from '../../level/schema.ts';
import type { Frame } from '../../sim/frame/frame.ts';
import { Game } from '../../sim/game.ts';
import type { Progress } from '../../storage/progress.ts';
import { Briefing } from '../../ui/menus/Briefing.tsx';
import { levelAt } from '../levels/fromUrl.ts';
import { judgeMission, resultOf } from '../modes/records.ts';
import type { Screen, Shell } from '../screen.ts';
import { MissionScreen } from './mission.tsx';

const chosen = (variants: readonly Variant[], wanted: string) =>
  variants.find(({ id }) => id === wanted) ?? variants[0];

/** Opens a campaign mission's briefing. Missions are counted from 0. */
export const brief = (shell: Shell, index: number): Promise<void> =>
  shell.load(levelAt(MISSIONS[index].id), (level) => shell.show(new BriefingScreen(shell, index, level)));

class BriefingScreen implements Screen {
  readonly inputMode = 'menu';
  readonly #opening: Frame;

  constructor(
    private readonly shell: Shell,
    private readonly index: number,
    private readonly level: Level,
  ) {
    this.#opening = new Game(level, 1).frame;
  }

  update(): void {
    this.shell.audio.update(null, false);
  }

  render() {
    const { shell, index, level } = this;
    const progress = shell.progress.value;
    const choose = (change: Partial<Progress>) => shell.progress.set({ ...shell.progress.value, ...change });
    const difficulty = chosen(DIFFICULTIES, progress.difficulty);
    const loadout = chosen(LOADOUTS, progress.loadout);
    return (
      <Briefing
        key={index}
        place={`Mission ${index + 1} of ${MISSIONS.length}`}
        mission={MISSIONS[index]}
        frame={this.#opening}
        best={resultOf(progress, MISSIONS[index])}
        difficulty={{ variants: DIFFICULTIES, chosen: difficulty, onPick: (id) => choose({ difficulty: id }) }}
        loadout={{ variants: LOADOUTS, chosen: loadout, onPick: (id) => choose({ loadout: id }) }}
        onStart={() => this.#start(difficulty.apply(loadout.apply(level)))}
        onBack={() => shell.showTitle()}
      />
    );
  }

  #start(level: Level): void {
    const { shell, index } = this;
    const next = { label: 'Next mission', onPick: () => brief(shell, index + 1) };
    shell.show(
      new MissionScreen(shell, level, {
        judge: (frame, retries) => judgeMission(shell.progress, MISSIONS[index], frame, retries),
        next: index + 1 < MISSIONS.length ? next : undefined,
        toBriefing: () => shell.show(this),
      }),
    );
  }
}
