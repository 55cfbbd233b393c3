import type { PlayerChange } from '../content/controls.ts';
import { type Point, ZONES, type Zone } from '../content/vocabulary.ts';
import { type Action, ZONE_ACTIONS } from '../input/actions.ts';
import { codesOn, pointsInPause } from '../input/bindings.ts';
import { commandFor, isOutsider, nextEnemy, unitAt } from '../input/commands.ts';
import type { Input } from '../input/input.ts';
import { StickAim } from '../input/stickAim.ts';
import type { GameEvent } from '../sim/events.ts';
import type { Frame } from '../sim/frame/frame.ts';
import { ZonePicker } from '../ui/calledShots.ts';
import { EnemySelection } from './enemySelection.ts';
import type { Shell } from './screen.ts';

/** One player's way into a run, at this screen or in a room. */
export interface Seat {
  readonly frame: Frame;
  /** Where their survivor was last told to aim. */
  readonly aim: Point | null;
  readonly isOver: boolean;
  readonly isScripted?: boolean;
  control(change: PlayerChange): void;
}

/** Turns what one player does with their device into controls, and keeps what they aim at and have selected. */
export class Steering {
  #selection = new EnemySelection();
  readonly #zonePicker = new ZonePicker();
  readonly #stickAim = new StickAim();
  #tacticalPause = false;
  /** In the pause, picking a grenade shows its throw until the player turns to something else. */
  #planningThrow = false;

  constructor(
    private readonly shell: Pick<Shell, 'view' | 'audio' | 'settings'>,
    private readonly input: Input,
    private readonly seat: Seat,
  ) {}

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

  /** Call on each display frame, before its ticks. */
  turn(realMs: number): void {
    if (this.#aimsByStick()) this.#stickAim.update(this.input, this.seat.frame, this.shell.settings.aimAssist, realMs);
  }

  /** Gives the controls for the next tick. Without `aims`, the aim stays as it is. */
  steer(aims = true): void {
    this.seat.control({ ...this.input.sample(), aim: aims ? this.#pointed(1) : undefined });
  }

  notice(events: readonly GameEvent[]): void {
    this.#selection.notice(events, this.seat.frame);
  }

  /** Call on each display frame, after its ticks. Returns the crosshair and the throw to draw. */
  sights(blend: number, frozen: boolean) {
    const { frame, isOver } = this.seat;
    const aim = frozen || isOver ? null : (this.#pointed(blend) ?? this.seat.aim);
    const preview = aim && this.#showsThrow() ? frame.previewThrow(aim) : null;
    const byStick = this.#aimsByStick();
    if (!frozen && !this.#tacticalPause) this.#selection.followAim(frame, aim);
    // The pause's pointer starts where the stick was aiming.
    if (byStick && aim && !this.#tacticalPause) this.input.pointer = this.shell.view.toScreen(aim);
    // The camera keeps the crosshair in its place on the screen, and a stick can throw beyond the screen's edge.
    return { aim: byStick && preview ? this.#stickAim.nearby(frame, blend) : aim, preview };
  }

  /** After going back in time. Throw may have been held back then, and finding it let go would throw the grenade. */
  startOver(): void {
    this.#selection = new EnemySelection();
    this.putPinBack();
  }

  press(action: Action): void {
    const { frame } = this.seat;
    if (action === 'ping' || (action === 'inspect' && frame.players.length > 1 && this.#standsInFor('ping')))
      return this.#ping();
    if (action === 'inspect') this.#selection.pick(nextEnemy(frame, this.selectedEnemy));
    const zone = ZONES.find((_, index) => ZONE_ACTIONS[index] === action);
    const useCallsShot = action === 'use' && this.#standsInFor('callShot') && !frame.detail(frame.steered)?.canUse;
    if (zone || action === 'callShot' || useCallsShot) this.#callShot(zone);
    if (action === 'grenade') this.#planningThrow = this.#tacticalPause;
    if (action === 'reload' && this.#tacticalPause) this.input.cancelThrow();
    const command = commandFor(action, frame);
    if (command) this.command(command);
  }

  putPinBack(): void {
    if (!this.#isCooking()) return;
    this.seat.control({ throw: false, reload: true });
    this.seat.control({ reload: false });
  }

  click(page: Point, button: 'primary' | 'secondary'): void {
    const { frame } = this.seat;
    const at = this.shell.view.toWorld(page);
    const unit = unitAt(frame, at, this.input.device);
    this.#planningThrow = false;
    if (button === 'secondary' || (!unit && this.#goesByLeftClick())) this.command({ goTo: at });
    else if (unit && unit.side !== 'squad') this.#selection.pick(unit.id);
    else if (unit && !unit.down && unit.id !== frame.steered) this.command({ select: unit.id });
  }

  command(command: PlayerChange): void {
    this.seat.control(command);
    if (this.#tacticalPause) this.shell.audio.menu('move');
  }

  #callShot(chosen: Zone | undefined): void {
    const { frame } = this.seat;
    const unit = this.#selection.target(frame);
    const zone = unit === undefined ? undefined : (chosen ?? this.#zonePicker.pick(frame, unit));
    if (unit !== undefined && zone) this.command({ calledShot: { unit, zone } });
  }

  #ping(): void {
    const at = this.#pointed(1) ?? this.seat.aim;
    if (!at) return;
    const unit = unitAt(this.seat.frame, at, 'gamepad');
    this.command({ ping: unit && !unit.down && isOutsider(unit) ? { at, unit: unit.id } : { at } });
  }

  /** A gamepad has no button to spare, so until one is bound, another does this job too. */
  #standsInFor(action: Action): boolean {
    const { device, bindings } = this.input;
    return device === 'gamepad' && codesOn(true, action, bindings).length === 0;
  }

  #goesByLeftClick(): boolean {
    return this.input.device === 'keyboard' && !pointsInPause('Mouse2', this.input.bindings);
  }

  #isCooking(): boolean {
    const { frame } = this.seat;
    return frame.unit(frame.steered)?.activity === 'cooking';
  }

  /** In the pause every device points, but for a finger that is dragging a throw. */
  #aimsByStick(): boolean {
    const { input } = this;
    if (input.device === 'keyboard' || this.seat.isScripted) return false;
    return !this.#tacticalPause || (input.device === 'touch' && input.isHeld('throw'));
  }

  /** Worked out on each frame, because the camera moves under a still pointer. */
  #pointed(blend: number): Point | undefined {
    const { input, seat } = this;
    if (this.#aimsByStick()) return this.#stickAim.from(seat.frame, blend);
    return input.pointer && !seat.isScripted ? this.shell.view.toWorld(input.pointer) : undefined;
  }

  #showsThrow(): boolean {
    if (this.#isCooking()) return true;
    return this.#tacticalPause && (this.#planningThrow || this.input.isHeld('throw'));
  }
}
