import type { Input } from '../input/input.ts';
import type { Frame } from '../sim/frame/frame.ts';
import { nameOfLocalPlayer } from '../ui/hud/GuestPanels.tsx';
import { Journal } from '../ui/log/journal.ts';
import { TimeBudget } from '../view/timeBudget.ts';
import { Clock } from './clock.ts';
import type { Run, Snapshot } from './run.ts';
import type { Shell, Stakes } from './screen.ts';
import { Steering } from './steering.ts';

/** A run and what its panels remembered, at one tick. */
export interface Moment {
  readonly run: Snapshot;
  readonly journal: Journal;
}

/** A run being played at this screen: steps it in real time under the players' controls, and shows and sounds it. */
export class LiveMission {
  journal = new Journal();
  /** The latest that the level has set. */
  checkpoint: Moment | undefined;
  /** The first player's. */
  readonly steering: Steering;
  /** Those of the others at this screen, by player. */
  readonly #guests = new Map<number, Steering>();
  readonly #clock = new Clock();

  constructor(
    private readonly shell: Pick<Shell, 'view' | 'audio' | 'input' | 'settings'> & Partial<Pick<Shell, 'couch'>>,
    readonly run: Run,
    private readonly stakes?: Pick<Stakes, 'notice'>,
  ) {
    this.steering = this.#steeringFor(0, shell.input);
  }

  /** Takes over the picture and the sound. */
  begin(): void {
    this.shell.view.begin(this.frame);
    this.shell.audio.begin(this.frame);
  }

  get frame(): Frame {
    return this.run.game.frame;
  }

  get tacticalPause(): boolean {
    return this.steering.tacticalPause;
  }

  set tacticalPause(on: boolean) {
    this.steering.tacticalPause = on;
  }

  /** Undefined for one player alone. */
  get playerNames(): string[] | undefined {
    const last = Math.max(0, ...this.#guests.keys());
    return last > 0 ? Array.from({ length: last + 1 }, (_, player) => nameOfLocalPlayer(player)) : undefined;
  }

  steeringOf(player: number): Steering | undefined {
    return player === 0 ? this.steering : this.#guests.get(player);
  }

  /** One display frame. `frozen` is any pause besides the tactical one. */
  update(realMs: number, frozen: boolean): void {
    const { view, audio, settings } = this.shell;
    const paused = frozen || this.tacticalPause;
    const elapsed = paused ? 0 : realMs * settings.gameSpeed;
    this.#seatGuests();
    if (!frozen) for (const steering of this.#everyone) steering.turn(realMs);
    const budget = new TimeBudget(realMs);
    for (let due = this.#clock.advance(elapsed); due > 0 && !this.run.isOver; due--) {
      this.#tick(true);
      // The ticks still owed are dropped: the game slows down, and the page still answers.
      if (budget.isSpent) break;
    }

    const blend = this.run.isOver ? 1 : this.#clock.blend;
    view.draw({
      ...this.steering.sights(blend, frozen),
      frame: this.frame,
      blend,
      elapsed,
      tacticalPause: this.tacticalPause,
      selectedEnemy: this.steering.selectedEnemy,
      freeCamera: null,
      playerNames: this.playerNames,
      companions: this.frame.players.flatMap(({ player, unit }) => {
        const sights = this.#guests.get(player)?.sights(blend, frozen);
        return sights ? { player, unit, ...sights } : [];
      }),
    });
    audio.update(this.frame, paused);
  }

  /** One tick, in a pause. */
  step(): void {
    if (!this.run.isOver) this.#tick(false);
    this.#clock.catchUp();
  }

  moment(): Moment {
    return { run: this.run.snapshot(), journal: this.journal.copy() };
  }

  goBackTo({ run, journal }: Moment): void {
    this.run.restore(run);
    this.journal = journal.copy();
    this.#clock.catchUp();
    this.#seatGuests();
    for (const steering of this.#everyone) steering.startOver();
    this.begin();
  }

  get #everyone(): Steering[] {
    return [this.steering, ...this.#guests.values()];
  }

  #steeringFor(player: number, input: Input): Steering {
    const { run } = this;
    return new Steering(this.shell, input, {
      get frame() {
        return run.game.frameFor(player);
      },
      get aim() {
        return run.aimOf(player);
      },
      get isOver() {
        return run.isOver;
      },
      isScripted: run.script !== undefined,
      control: (change) => run.control(change, player),
    });
  }

  /** Brings the game into line with who has a gamepad in hand. What is at stake has only its own people. */
  #seatGuests(): void {
    const { run } = this;
    const guests = run.script ? [] : (this.shell.couch?.guests ?? []);
    const isHere = (player: number) => guests.some((guest) => guest.player === player);
    for (const player of this.#guests.keys()) if (!isHere(player)) this.#guests.delete(player);
    for (const player of run.players) if (player > 0 && !isHere(player)) run.control({ leave: 'for good' }, player);
    for (const { player, input } of guests) {
      if (!this.#guests.has(player)) this.#guests.set(player, this.#steeringFor(player, input));
      if (!run.players.includes(player)) run.control({ join: { wish: '', mayBring: !this.stakes } }, player);
    }
  }

  #tick(aims: boolean): void {
    for (const steering of this.#everyone) steering.steer(aims);
    const events = this.run.step();
    this.shell.view.notice(events, this.frame);
    this.shell.audio.notice(events, this.frame);
    this.journal.notice(events, this.frame);
    for (const steering of this.#everyone) steering.notice(events);
    this.stakes?.notice(events, this.frame);
    const canRetry = !this.run.isOver && !this.run.script;
    if (canRetry && events.some(({ type }) => type === 'checkpoint')) this.checkpoint = this.moment();
  }
}
