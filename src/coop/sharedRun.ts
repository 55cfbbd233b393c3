import type { PlayerChange } from '../content/controls.ts';
import { toTicks } from '../content/vocabulary.ts';
import { HeldControls } from '../replay/heldControls.ts';
import type { GameEvent } from '../sim/events.ts';
import type { Frame } from '../sim/frame/frame.ts';
import type { Game } from '../sim/game.ts';
import { Echoes } from './echoes.ts';
import { TIMING } from './limits.ts';
import { fromWire, type Move, type OrderedMove, toWire } from './moves.ts';
import { Pace } from './pace.ts';
import { type Confirmed, hashOfParts, type PartHashes } from './protocol.ts';
import { placesIn, ShownFrame } from './shownFrame.ts';

/** A page that is this far behind, as after being hidden, asks for the state instead of catching up. */
const FARTHEST_BEHIND = toTicks(10);
const CATCH_UP_MS = 100;
/** After a longer gap than this, the ticks in it get no controls of their own. */
const MOST_SAMPLES = 15;

export interface RunListener {
  /** Called before each tick, to give that tick's controls. */
  beforeTick?(): void;
  /** After each confirmed tick. These did happen. */
  confirmed?(events: readonly GameEvent[], frame: Frame): void;
  /** What to show and sound: each event once, as soon as it is predicted. */
  shown?(events: readonly GameEvent[]): void;
}

/**
 * One page's side of a run in a room. `game` has had only the controls that the host has ordered, so it is the same on
 * every page. What the player sees is a copy, run ahead with their own controls, and made anew when the host says otherwise.
 */
export class SharedRun {
  readonly pace: Pace;
  /** For the host. Whoever sends them empties these. */
  readonly outbox: Move[] = [];
  readonly hashesToSend: Confirmed[] = [];
  /** The tick of a pause or of the end, past which nothing runs. */
  stopAt = Infinity;
  /** Set once it has fallen too far behind to go on. */
  isStale = false;
  rollbacks = 0;
  held = new HeldControls();
  #predicted: Game | undefined;
  /** The tick that the next control is meant for, and the last that the host has reached. */
  #now: number;
  #reached: number;
  readonly #inbox: OrderedMove[] = [];
  /** This player's moves that the host has yet to send back. The prediction has had the first `#applied`. */
  readonly #pending: Move[] = [];
  #applied = 0;
  #isMispredicted = false;
  readonly #echoes = new Echoes();
  readonly #shown: ShownFrame;
  readonly #parts = new Map<number, PartHashes>();

  constructor(
    readonly game: Game,
    readonly player: number,
    /** The latest whole second. */
    public confirmed: Confirmed,
    budgetMs?: number,
  ) {
    this.#now = this.#reached = game.frame.tick;
    this.pace = new Pace(this.#now, budgetMs);
    this.#shown = new ShownFrame(
      () => this.shownGame.frameFor(player),
      () => game.frameFor(player),
    );
  }

  get shownGame(): Game {
    return this.#predicted ?? this.game;
  }

  get frame(): Frame {
    return this.#shown.frame;
  }

  /** How far the present is between the last tick and the next. */
  get blend(): number {
    const { clock, delay } = this.pace;
    return this.isOver || clock >= this.stopAt ? 1 : Math.max(0, Math.min(1, clock - delay - this.frame.tick));
  }

  get isOver(): boolean {
    return this.game.frame.outcome !== 'running';
  }

  /** Whether every move that the host has sent is in `game`. */
  get isCaughtUp(): boolean {
    return this.isOver || (this.game.frame.tick === this.#reached && this.#inbox.length === 0);
  }

  /** The names of the parts of the state that this page had otherwise. */
  partsUnlike(right: PartHashes, tick: number): string[] {
    const own = this.#parts.get(tick);
    return Object.keys(right).filter((name) => own && own[name] !== right[name]);
  }

  /** It acts on the prediction at once. */
  control(wanted: PlayerChange): void {
    const change = this.isOver ? undefined : this.held.newsIn(wanted);
    for (const wire of change ? toWire(change) : []) {
      this.#pending.push([this.#now, wire]);
      this.outbox.push([this.#now, wire]);
    }
    this.#applyPending();
  }

  receive(tick: number, moves: readonly OrderedMove[]): void {
    this.isStale ||= !this.isOver && tick - this.game.frame.tick > FARTHEST_BEHIND;
    if (this.isStale || this.isOver) return;
    for (const move of moves) {
      this.#inbox.push(move);
      // The host lets go of all that a player holds when the AI takes over.
      if (move[2] === this.player && fromWire(move[1]).join) this.held = HeldControls.unknown();
    }
    this.#reached = tick;
    this.pace.hear(tick);
  }

  /** One display frame. */
  update(elapsedMs: number, listener: RunListener = {}): void {
    if (this.isOver || this.isStale) return;
    const { pace } = this;
    pace.advance(elapsedMs, this.stopAt);
    const due = Math.floor(pace.clock);
    for (this.#now = Math.max(Math.min(this.#now, due), due - MOST_SAMPLES); this.#now < due; this.#now++)
      listener.beforeTick?.();

    const shownAt = this.frame.tick;
    const target = due >= this.stopAt ? due : Math.max(shownAt, due - pace.delay);
    const events = this.#confirmUpTo(Math.min(target, this.#reached), listener);
    const isBehind = this.game.frame.tick < Math.min(target, this.#reached);
    if (this.isOver || isBehind) this.#predicted = undefined;
    else events.push(...this.#predictUpTo(target));
    for (let tick = shownAt; tick < Math.min(target, shownAt + MOST_SAMPLES); tick++) this.#shown.fade();
    // What is caught up with long after it happened stays unheard.
    const recent = events.filter(({ tick }) => tick > target - TIMING.aheadTicks || this.isOver);
    if (recent.length > 0 || this.frame.tick > shownAt) listener.shown?.(recent);
  }

  #confirmUpTo(last: number, listener: RunListener): GameEvent[] {
    const { game } = this;
    const frame = game.frameFor(this.player);
    const missed: GameEvent[] = [];
    const deadline = performance.now() + CATCH_UP_MS;
    this.#obeyHost();
    while (frame.tick < last && !this.isOver && performance.now() < deadline) {
      const events = this.#timed('tick', () => game.step());
      if (frame.tick % TIMING.hashTicks === 0) this.#noteHashes(frame.tick);
      listener.confirmed?.(events, frame);
      missed.push(...this.#echoes.confirmed(events, frame.tick));
      if (!this.isOver) this.#obeyHost();
    }
    return missed;
  }

  #obeyHost(): void {
    while (this.#inbox[0]?.[0] <= this.game.frame.tick) {
      const [tick, wire, player] = this.#inbox.shift() as OrderedMove;
      const change = fromWire(wire);
      const isOwn = player === this.player && !change.join && !change.leave;
      const wasForeseen = isOwn && this.#pending.shift()?.[0] === tick && this.#applied-- > 0;
      this.#isMispredicted ||= !wasForeseen;
      this.game.control(change, player);
    }
  }

  #noteHashes(tick: number): void {
    const parts = this.game.hashesByPart();
    this.#parts.set(tick, parts).delete(tick - TIMING.hashesKeptTicks);
    this.confirmed = { tick, hash: hashOfParts(parts) };
    this.hashesToSend.push(this.confirmed);
  }

  #predictUpTo(target: number): GameEvent[] {
    const old = this.#predicted;
    const confirmedAt = this.game.frame.tick;
    if (target <= confirmedAt && !this.#pending.some(([tick]) => tick <= confirmedAt)) {
      this.#predicted = undefined;
      return [];
    }
    const events: GameEvent[] = [];
    const runTo = (tick: number) => {
      const game = this.#predicted as Game;
      for (this.#applyPending(); game.frame.tick < tick; this.#applyPending())
        events.push(...this.#echoes.predicted(game.step()));
    };
    if (!old || this.#isMispredicted || old.frame.tick < confirmedAt || old.frame.tick > target) {
      this.#predicted = this.#timed('fork', () => this.game.fork());
      [this.#applied, this.#isMispredicted] = [0, false];
      this.#echoes.rollBack();
      this.rollbacks++;
      if (old && old.frame.tick >= confirmedAt) {
        runTo(Math.min(old.frame.tick, target));
        this.#shown.correct(placesIn(old), this.#predicted);
      }
    }
    runTo(target);
    return events;
  }

  #applyPending(): void {
    const game = this.#predicted;
    if (!game || this.#isMispredicted) return;
    while (this.#pending[this.#applied]?.[0] <= game.frame.tick)
      game.control(fromWire(this.#pending[this.#applied++][1]), this.player);
  }

  #timed<Result>(what: 'tick' | 'fork', work: () => Result): Result {
    const startedAt = performance.now();
    const result = work();
    this.pace.noteCost(what, performance.now() - startedAt);
    return result;
  }
}
