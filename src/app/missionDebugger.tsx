import type { Point } from '../content/vocabulary.ts';
import { entityAt, inspect } from '../sim/frame/inspection.ts';
import { DebugOverlay } from '../ui/debug/DebugOverlay.tsx';
import { DEBUG_KEYS, type DebugCommand } from '../ui/debug/DebugToolbar.tsx';
import { Readout } from '../ui/debug/readout.ts';
import { SystemTimes } from '../ui/debug/systemTimes.ts';
import type { LiveMission } from './liveMission.ts';
import { Rewind } from './rewind.ts';
import type { Shell } from './screen.ts';

/** In tiles: how far from an entity's edge a click still picks it. */
const PICKING_REACH = 0.5;

/** What the debug overlay does to a mission, for as long as it shows. */
export class MissionDebugger {
  readonly #times = new SystemTimes();
  readonly #rewind: Rewind;
  #clicksInspect = true;
  #inspected: { readonly reference: number; readonly readout: Readout } | undefined;

  constructor(
    private readonly shell: Pick<Shell, 'view' | 'refresh'>,
    private readonly mission: LiveMission,
  ) {
    mission.run.stopwatch = this.#times;
    this.#rewind = new Rewind(mission);
  }

  close(): void {
    this.mission.run.stopwatch = undefined;
  }

  update(): void {
    this.#rewind.keepUp();
  }

  /** Returns whether the key was one of its own. */
  key(code: string): boolean {
    const command = DEBUG_KEYS.get(code);
    if (command) this.#obey(command);
    return command !== undefined;
  }

  /** Returns whether it took the click. It takes a near miss too, which would otherwise fire a shot. */
  claimClick(page: Point): boolean {
    if (!this.#clicksInspect) return false;
    const reference = entityAt(this.mission.run.game.world, this.shell.view.toWorld(page), PICKING_REACH);
    this.#inspected = reference === undefined ? undefined : { reference, readout: new Readout() };
    this.shell.refresh();
    return true;
  }

  render() {
    const { frame, tacticalPause } = this.mission;
    this.#inspected?.readout.update(this.#inspect(), frame.tick);
    return (
      <DebugOverlay
        frame={frame}
        view={this.shell.view}
        times={this.#times}
        readout={this.#inspected?.readout}
        locate={this.#locate}
        paused={tacticalPause}
        canGoBack={this.#rewind.canGoBack}
        clicksInspect={this.#clicksInspect}
        onCommand={(command) => this.#obey(command)}
      />
    );
  }

  readonly #locate = (): Point | undefined => this.#inspect()?.at;

  #inspect() {
    return this.#inspected && inspect(this.mission.run.game.world, this.#inspected.reference);
  }

  #obey(command: DebugCommand): void {
    const { mission } = this;
    if (command === 'clicks') this.#clicksInspect = !this.#clicksInspect;
    else mission.tacticalPause = command !== 'pause' || !mission.tacticalPause;
    if (command === 'step') mission.step();
    if (command === 'back') this.#rewind.goBack();
    this.shell.refresh();
  }
}
