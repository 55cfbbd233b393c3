import type { ControlChange } from '../content/controls.ts';
import type { Point } from '../content/vocabulary.ts';
import type { Action } from '../input/actions.ts';
import { commandFor, nextEnemy, unitAt } from '../input/commands.ts';
import type { Frame } from '../sim/frame/frame.ts';
import { Journal } from '../ui/log/journal.ts';
import { Clock } from './clock.ts';
import type { Run } from './run.ts';
import type { Shell } from './screen.ts';

/** A run being played: steps it in real time under the player's controls, and shows and sounds it. */
export class Mission {
  readonly journal = new Journal();
  selectedEnemy: string | null = null;
  readonly #clock = new Clock();
  #tacticalPause = false;
  /** In the pause, picking a grenade shows its throw until the player turns to something else. */
  #planningThrow = false;

  constructor(
    private readonly shell: Pick<Shell, 'view' | 'audio' | 'input' | 'settings'>,
    readonly run: Run,
  ) {
    shell.view.begin(this.frame);
    shell.audio.begin(this.frame);
  }

  get frame(): Frame {
    return this.run.game.frame;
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
    const { view, audio, settings } = this.shell;
    const paused = frozen || this.#tacticalPause;
    const elapsed = paused ? 0 : realMs * settings.gameSpeed;
    const pointed = this.#pointed();
    for (let due = this.#clock.advance(elapsed); due > 0 && !this.run.isOver; due--) this.#tick(pointed);

    const aim = frozen || this.run.isOver ? null : (pointed ?? this.run.aim);
    if (aim && !paused) this.#selectAimedAt(aim);
    view.draw({
      frame: this.frame,
      blend: this.run.isOver ? 1 : this.#clock.blend,
      elapsed,
      aim,
      preview: aim && this.#showsThrow() ? this.frame.previewThrow(aim) : null,
      tacticalPause: this.#tacticalPause,
      selectedEnemy: this.selectedEnemy,
      freeCamera: null,
    });
    audio.update(this.frame, paused);
  }

  press(action: Action): void {
    if (action === 'inspect') this.selectedEnemy = nextEnemy(this.frame, this.selectedEnemy) ?? this.selectedEnemy;
    if (action === 'grenade') this.#planningThrow = this.#tacticalPause;
    const command = commandFor(action, this.frame);
    if (command) this.command(command);
  }

  click(page: Point, button: 'primary' | 'secondary'): void {
    const at = this.shell.view.toWorld(page);
    const unit = unitAt(this.frame, at);
    this.#planningThrow = false;
    if (button === 'secondary') this.command({ goTo: at });
    else if (unit?.side === 'enemy') this.selectedEnemy = unit.id;
    else if (unit && !unit.down && unit.id !== this.frame.steered) this.command({ select: unit.id });
  }

  command(command: ControlChange): void {
    this.run.control(command);
    if (this.#tacticalPause) this.shell.audio.menu('move');
  }

  /** Worked out on each frame, because the camera moves under a still pointer. */
  #pointed(): Point | undefined {
    const { input, view } = this.shell;
    return input.pointer && !this.run.script ? view.toWorld(input.pointer) : undefined;
  }

  #tick(aim: Point | undefined): void {
    this.run.control({ ...this.shell.input.sample(), aim });
    const events = this.run.step();
    this.shell.view.notice(events, this.frame);
    this.shell.audio.notice(events, this.frame);
    this.journal.notice(events, this.frame);
  }

  #selectAimedAt(aim: Point): void {
    const unit = unitAt(this.frame, aim);
    if (unit?.side === 'enemy' && !unit.down) this.selectedEnemy = unit.id;
  }

  #showsThrow(): boolean {
    if (this.frame.unit(this.frame.steered)?.activity === 'cooking') return true;
    return this.#tacticalPause && (this.#planningThrow || this.shell.input.isHeld('throw'));
  }
}
