import { toTicks } from '../content/vocabulary.ts';
import type { LiveMission, Moment } from './liveMission.ts';

const SPACING_TICKS = toTicks(1);
const MAX_KEPT = 10;
/** A step back is at least this long, if so much has been kept. */
const STEP_TICKS = toTicks(2);

interface Kept {
  readonly tick: number;
  readonly moment: Moment;
  /** The one in force then. A later one would be a way into a future that was undone. */
  readonly checkpoint: Moment | undefined;
}

/** The last few seconds of a mission, to go back to. */
export class Rewind {
  #kept: Kept[] = [];

  constructor(private readonly mission: LiveMission) {
    this.keepUp();
  }

  get canGoBack(): boolean {
    return this.#kept[0]?.tick < this.mission.frame.tick;
  }

  /** Call as the mission goes on. */
  keepUp(): void {
    const { mission } = this;
    const { tick } = mission.frame;
    if (mission.run.isOver || tick - (this.#kept.at(-1)?.tick ?? -Infinity) < SPACING_TICKS) return;
    this.#kept = [...this.#kept, { tick, moment: mission.moment(), checkpoint: mission.checkpoint }].slice(-MAX_KEPT);
  }

  goBack(): void {
    const { mission } = this;
    if (!this.canGoBack) return;
    const target = this.#kept.findLast(({ tick }) => tick <= mission.frame.tick - STEP_TICKS) ?? this.#kept[0];
    this.#kept = this.#kept.filter(({ tick }) => tick <= target.tick);
    mission.checkpoint = target.checkpoint;
    mission.goBackTo(target.moment);
  }
}
