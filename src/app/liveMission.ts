import type { ControlChange } from '../content/controls.ts';
import { type Point, ZONES, type Zone } from '../content/vocabulary.ts';
import { type Action, ZONE_ACTIONS } from '../input/actions.ts';
import { codesOn, pointsInPause } from '../input/bindings.ts';
import { commandFor, nextEnemy, unitAt } from '../input/commands.ts';
import { StickAim } from '../input/stickAim.ts';
import type { Frame } from '../sim/frame/frame.ts';
import { ZonePicker } from '../ui/calledShots.ts';
import { Journal } from '../ui/log/journal.ts';
import { TimeBudget } from '../view/timeBudget.ts';
import { Clock } from './clock.ts';
import { EnemySelection } from './enemySelection.ts';
import type { Run, Snapshot } from './run.ts';
import type { Shell, Stakes } from './screen.ts';

/** A run and what its panels remembered, at one tick. */
export interface Moment {
  readonly run: Snapshot;
  readonly journal: Journal;
}

/** A run being played: steps it in real time under the player's controls, and shows and sounds it. */
export class LiveMission {
  journal = new Journal();
  /** The latest that the level has set. */
  checkpoint: Moment | undefined;
  #selection = new EnemySelection();
  readonly #zonePicker = new ZonePicker();
  readonly #clock = new Clock();
  readonly #stickAim = new StickAim();
  #tacticalPause = false;
  /** In the pause, picking a grenade shows its throw until the player turns to something else. */
  #planningThrow = false;

  constructor(
    private readonly shell: Pick<Shell, 'view' | 'audio' | 'input' | 'settings'>,
    readonly run: Run,
    private readonly listener?: Pick<Stakes, 'notice'>,
  ) {}

  /** Takes over the picture and the sound. */
  begin(): void {
    this.shell.view.begin(this.frame);
    this.shell.audio.begin(this.frame);
  }

  get frame(): Frame {
    return this.run.game.frame;
  }

  get selectedEnemy(): string | null {
    return this.#selection.id;
  }

  get tacticalPause(): boolean {
    return this.#tacticalPause;
  }

  set tacticalPause(on: boolean) {
    this.#tacticalPause = on;
    this.#planningThrow = false;
  }

  /** One display frame. `frozen` is any pause besides the tactical one. */
  update(realMs: number, frozen: boolean): void {
    const { view, audio, input, settings } = this.shell;
    const paused = frozen || this.#tacticalPause;
    const elapsed = paused ? 0 : realMs * settings.gameSpeed;
    const byStick = this.#aimsByStick();
    if (byStick && !frozen) this.#stickAim.update(input, this.frame, settings.aimAssist, realMs);
    const pointed = () => (byStick ? this.#stickAim.from(this.frame) : this.#underPointer());
    const budget = new TimeBudget(realMs);
    for (let due = this.#clock.advance(elapsed); due > 0 && !this.run.isOver; due--) {
      this.#tick(pointed());
      // The ticks still owed are dropped: the game slows down, and the page still answers.
      if (budget.isSpent) break;
    }

    const drawn = byStick ? this.#stickAim.from(this.frame, this.#clock.blend) : pointed();
    const aim = frozen || this.run.isOver ? null : (drawn ?? this.run.aim);
    const preview = aim && this.#showsThrow() ? this.frame.previewThrow(aim) : null;
    if (!paused) this.#selection.followAim(this.frame, aim);
    view.draw({
      frame: this.frame,
      blend: this.run.isOver ? 1 : this.#clock.blend,
      elapsed,
      // The camera keeps the crosshair in its place on the screen, and a stick can throw beyond the screen's edge.
      aim: byStick && preview ? this.#stickAim.nearby(this.frame, this.#clock.blend) : aim,
      preview,
      tacticalPause: this.#tacticalPause,
      selectedEnemy: this.selectedEnemy,
      freeCamera: null,
    });
    // The pause's pointer starts where the stick was aiming.
    if (byStick && aim && !paused) input.pointer = view.toScreen(aim);
    audio.update(this.frame, paused);
  }

  /** One tick, in a pause. */
  step(): void {
    if (!this.run.isOver) this.#tick(undefined);
    this.#clock.catchUp();
  }

  moment(): Moment {
    return { run: this.run.snapshot(), journal: this.journal.copy() };
  }

  goBackTo({ run, journal }: Moment): void {
    this.run.restore(run);
    this.journal = journal.copy();
    this.#selection = new EnemySelection();
    this.#clock.catchUp();
    // Throw may have been held back then, and finding it let go would throw the grenade.
    this.putPinBack();
    this.begin();
  }

  press(action: Action): void {
    if (action === 'inspect') this.#selection.pick(nextEnemy(this.frame, this.selectedEnemy));
    const zone = ZONES.find((_, index) => ZONE_ACTIONS[index] === action);
    if (zone || action === 'callShot' || (action === 'use' && this.#useCallsShot())) this.#callShot(zone);
    if (action === 'grenade') this.#planningThrow = this.#tacticalPause;
    if (action === 'reload' && this.#tacticalPause) this.shell.input.cancelThrow();
    const command = commandFor(action, this.frame);
    if (command) this.command(command);
  }

  putPinBack(): void {
    if (!this.#isCooking()) return;
    this.run.control({ throw: false, reload: true });
    this.run.control({ reload: false });
  }

  click(page: Point, button: 'primary' | 'secondary'): void {
    const at = this.shell.view.toWorld(page);
    const unit = unitAt(this.frame, at, this.shell.input.device);
    this.#planningThrow = false;
    if (button === 'secondary' || (!unit && this.#goesByLeftClick())) this.command({ goTo: at });
    else if (unit && unit.side !== 'squad') this.#selection.pick(unit.id);
    else if (unit && !unit.down && unit.id !== this.frame.steered) this.command({ select: unit.id });
  }

  command(command: ControlChange): void {
    this.run.control(command);
    if (this.#tacticalPause) this.shell.audio.menu('move');
  }

  #callShot(chosen: Zone | undefined): void {
    const unit = this.#selection.target(this.frame);
    const zone = unit === undefined ? undefined : (chosen ?? this.#zonePicker.pick(this.frame, unit));
    if (unit !== undefined && zone) this.command({ calledShot: { unit, zone } });
  }

  /** A gamepad has no button to spare, so until one is bound, Use calls a shot where there is nothing to use. */
  #useCallsShot(): boolean {
    const { device, bindings } = this.shell.input;
    const hasOwnButton = codesOn(true, 'callShot', bindings).length > 0;
    return device === 'gamepad' && !hasOwnButton && !this.frame.detail(this.frame.steered)?.canUse;
  }

  #goesByLeftClick(): boolean {
    const { input } = this.shell;
    return input.device === 'keyboard' && !pointsInPause('Mouse2', input.bindings);
  }

  #isCooking(): boolean {
    return this.frame.unit(this.frame.steered)?.activity === 'cooking';
  }

  /** In the pause every device points, but for a finger that is dragging a throw. */
  #aimsByStick(): boolean {
    const { input } = this.shell;
    if (input.device === 'keyboard' || this.run.script) return false;
    return !this.#tacticalPause || (input.device === 'touch' && input.isHeld('throw'));
  }

  /** Worked out on each frame, because the camera moves under a still pointer. */
  #underPointer(): Point | undefined {
    const { input, view } = this.shell;
    return input.pointer && !this.run.script ? view.toWorld(input.pointer) : undefined;
  }

  #tick(aim: Point | undefined): void {
    this.run.control({ ...this.shell.input.sample(), aim });
    const events = this.run.step();
    this.shell.view.notice(events, this.frame);
    this.shell.audio.notice(events, this.frame);
    this.journal.notice(events, this.frame);
    this.#selection.notice(events, this.frame);
    this.listener?.notice(events, this.frame);
    const canRetry = !this.run.isOver && !this.run.script;
    if (canRetry && events.some(({ type }) => type === 'checkpoint')) this.checkpoint = this.moment();
  }

  #showsThrow(): boolean {
    if (this.#isCooking()) return true;
    return this.#tacticalPause && (this.#planningThrow || this.shell.input.isHeld('throw'));
  }
}
