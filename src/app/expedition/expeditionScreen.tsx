import '../../ui/expedition/expedition.css';
import { Chronicle } from '../../expedition/chronicle.ts';
import { debrief, goTo } from '../../expedition/debrief.ts';
import { levelFor } from '../../expedition/deploy.ts';
import type { Expedition } from '../../expedition/state.ts';
import type { Frame } from '../../sim/frame/frame.ts';
import type { SavedRun } from '../../storage/expeditions.ts';
import { Journey } from '../../ui/expedition/Journey.tsx';
import { Story } from '../../ui/expedition/Story.tsx';
import { costOfPullingOut, inOneLine } from '../../ui/expedition/words.ts';
import { EXPEDITION } from '../modes/gameAt.ts';
import type { PlayOptions, Screen, Shell } from '../screen.ts';
import { keep, latest, saved } from './savedRuns.ts';

/** One expedition between its missions. Every change is saved at once. */
export class ExpeditionScreen implements Screen {
  readonly inputMode = 'menu';
  #stopListening: (() => void) | undefined;
  /** As it was when this screen opened, to tell what a win has opened. */
  readonly #tiersWon = saved.value.tiersWon;

  constructor(
    private readonly shell: Shell,
    private run: SavedRun,
  ) {}

  get #expedition(): Expedition {
    return latest(this.run).expedition;
  }

  get #query(): string {
    return `?level=${EXPEDITION}&seed=${this.#expedition.seed}`;
  }

  enter(): void {
    this.#stopListening = saved.changed.listen(() => this.shell.refresh());
    this.#setAddress();
  }

  leave(): void {
    this.#stopListening?.();
  }

  back(): void {
    void this.shell.showExpedition();
  }

  update(): void {
    this.shell.audio.update(null, false);
  }

  render() {
    const expedition = this.#expedition;
    const mayChoose = () => this.shell.room?.mayChoose() ?? true;
    const shared = { expedition, link: new URL(this.#query, location.href).href, onLeave: () => this.back() };
    return expedition.outcome === 'running' ? (
      <Journey
        {...shared}
        key={expedition.visits.length}
        onChange={(changed) => mayChoose() && this.#set(changed)}
        onGo={(index) => mayChoose() && this.#go(index)}
      />
    ) : (
      <Story {...shared} tiersWonBefore={this.#tiersWon} best={saved.value.bestScores[expedition.tier - 1] ?? 0} />
    );
  }

  /** After the end, a reload must not begin the same seed again. In a room, it must come back to the room. */
  #setAddress(): void {
    this.shell.setAddress(this.#expedition.outcome === 'running' && !this.shell.room ? this.#query : '');
  }

  #set(expedition: Expedition): void {
    this.run = keep(this.run.startedAt, expedition);
    this.#setAddress();
  }

  #go(index: number): void {
    const begun = goTo(this.#expedition, index);
    this.#set(begun);
    if (begun.underWay !== null)
      this.shell.startMission(levelFor(begun, begun.route[index]), this.missionOptions(begun));
  }

  /** For the stop that is under way in `begun`. A room brings its own chronicle. */
  missionOptions(begun: Expedition, chronicleOf?: () => Chronicle): PlayOptions {
    const { shell } = this;
    const stop = begun.route[begun.underWay ?? 0];
    const own = new Chronicle();
    const settle = (frame: Frame) => {
      // Another tab may have played it meanwhile.
      if (this.#expedition.underWay === begun.underWay)
        this.#set(debrief(begun, frame, (chronicleOf?.() ?? own).entries));
    };
    return {
      seed: stop.seed,
      occasion: { type: 'expedition', startedAt: this.run.startedAt, expedition: begun },
      judge: (frame) => {
        if (frame.outcome === 'running') return {};
        settle(frame);
        return { advice: inOneLine(this.#expedition.visits.at(-1)?.news ?? []) };
      },
      stakes: {
        notice: (events, frame) => own.notice(events, frame),
        costOfLeaving: (frame) => costOfPullingOut(stop, frame),
        pullOut: (frame) => {
          settle(frame);
          shell.show(this);
        },
        onward: { label: 'Go on', onPick: () => shell.show(this) },
      },
    };
  }
}
