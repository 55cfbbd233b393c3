import type { GameAudio } from '../../audio/audio.ts';
import { type Point, TICKS_PER_SECOND, toTicks } from '../../content/vocabulary.ts';
import { unitAt } from '../../input/commands.ts';
import { endOf, type Mark, type Track } from '../../replay/track/track.ts';
import { TrackFrame } from '../../replay/track/trackFrame.ts';
import type { GameEvent } from '../../sim/events.ts';
import { clamp } from '../../view/maths.ts';
import { TimeBudget } from '../../view/timeBudget.ts';
import type { View } from '../../view/view.ts';
import { MAX_ENTRIES } from '../log/combatLog.ts';
import { Journal } from '../log/journal.ts';
import { castOf } from '../names.ts';
import { FreeCamera } from './freeCamera.ts';

export const SPEEDS: readonly number[] = [0.25, 0.5, 1, 2, 4, 8];
/** Any faster, and the sounds are only noise. */
const FASTEST_HEARD = 2;
/** After a seek, this much is run through unseen, so that the logs, stains and flying debris are there. */
const RUN_UP_TICKS = toTicks(4);
/** A crowd makes so many events that its run-up must be short. */
const CROWD = { enemies: 100, runUpTicks: toTicks(0.3) };
/** The display frame that a run-up's time is budgeted for. */
const SLOWEST_SEEK_MS = 1500;
/** A jump to a moment lands this far ahead of it. */
const LEAD_TICKS = toTicks(2);
const NUDGE_TICKS = toTicks(5);

/** Plays a track through the game's own view and sound. */
export class Playback {
  readonly frame: TrackFrame;
  readonly camera: FreeCamera;
  journal = new Journal();
  speed = 1;
  paused = false;
  /** While the timeline is held, time stands still. */
  scrubbing = false;
  selectedEnemy: string | null = null;
  /** Until the viewer picks an enemy, the panel shows whomever the followed survivor last hit. */
  #picked = false;
  /** How far the picture is from the tick before to this one, from 0 to 1. */
  #blend = 0;
  /** Seeks wait for the next display frame, so that a drag costs one a frame. */
  #sought: number | null;

  constructor(
    private readonly track: Track,
    private readonly view: View,
    private readonly audio: GameAudio,
    fromTick = 0,
  ) {
    this.#sought = Math.min(fromTick, endOf(track));
    this.frame = new TrackFrame(track);
    // Read at the start, while every item still lies where the level put it.
    castOf(this.frame);
    this.camera = new FreeCamera(view, this.frame.tiles);
  }

  get tick(): number {
    return this.#sought ?? this.frame.tick;
  }

  get marks(): Mark[] {
    return this.track.chapters.flatMap(({ marks }) => marks);
  }

  seek(tick: number): void {
    this.#sought = clamp(Math.round(tick), 0, endOf(this.track));
  }

  /** A few seconds on, or back. */
  nudge(direction: 1 | -1): void {
    this.seek(this.tick + direction * NUDGE_TICKS);
  }

  seekMark(mark: Mark): void {
    this.seek(mark.tick - LEAD_TICKS);
  }

  /** To the next notable moment, or the one before. */
  skip(direction: 1 | -1): void {
    const here = this.tick + LEAD_TICKS;
    const mark =
      direction > 0
        ? this.marks.find(({ tick }) => tick > here)
        : this.marks.findLast(({ tick }) => tick < here - TICKS_PER_SECOND);
    if (mark) this.seekMark(mark);
    else this.seek(direction > 0 ? Infinity : 0);
  }

  changeSpeed(steps: number): void {
    this.speed = SPEEDS[SPEEDS.indexOf(this.speed) + steps] ?? this.speed;
  }

  follow(survivor: string | undefined): void {
    if (survivor === undefined) return;
    this.frame.followed = survivor;
    this.camera.release();
  }

  followNext(): void {
    const { squad, followed, steered } = this.frame;
    this.follow(squad[(squad.indexOf(followed ?? steered) + 1) % squad.length]);
  }

  select(enemy: string | undefined): void {
    this.#picked = enemy !== undefined;
    this.selectedEnemy = enemy ?? null;
  }

  /** A click or a tap on the world. */
  point(page: Point): void {
    const unit = unitAt(this.frame, this.view.toWorld(page));
    if (unit?.side === 'squad') this.follow(unit.id);
    else this.select(unit?.id);
  }

  /** One display frame. */
  update(realMs: number): void {
    const { frame, view, audio } = this;
    if (this.#sought !== null) this.#jump(this.#sought);
    const isStill = this.paused || this.scrubbing;
    const elapsed = isStill ? 0 : realMs * this.speed;
    this.#blend += (elapsed * TICKS_PER_SECOND) / 1000;
    const budget = new TimeBudget(realMs);
    for (; this.#blend > 1 && frame.tick < endOf(this.track); this.#blend--) {
      const events = this.#step();
      if (this.speed <= FASTEST_HEARD) audio.notice(events, frame);
      // The ticks still owed are dropped.
      if (budget.isSpent) this.#blend = Math.min(2, this.#blend);
    }
    this.#blend = Math.min(1, this.#blend);
    this.camera.update(realMs);
    frame.revealed = this.camera.place !== null;
    view.draw({
      frame,
      blend: this.#blend,
      elapsed,
      aim: null,
      preview: null,
      tacticalPause: false,
      selectedEnemy: this.selectedEnemy,
      freeCamera: this.camera.place,
    });
    // A run that was saved before it ended just stops, and its gas must not hiss on.
    audio.update(frame, isStill || frame.tick === endOf(this.track));
  }

  #step(): GameEvent[] {
    const { frame } = this;
    frame.goTo(frame.tick + 1);
    const events = frame.events();
    this.view.notice(events, frame);
    this.journal.notice(events, frame);
    const hit = events.findLast((event) => event.type === 'hit' && event.by === frame.steered);
    if (!this.#picked && hit?.type === 'hit' && frame.unit(hit.unit)?.side !== 'squad') this.selectedEnemy = hit.unit;
    return events;
  }

  #jump(tick: number): void {
    const { frame } = this;
    this.#sought = null;
    this.#blend = 1;
    this.journal = new Journal();
    if (!this.#picked) this.selectedEnemy = null;
    frame.goTo(tick);
    const runUp = frame.tally.enemiesStanding > CROWD.enemies ? CROWD.runUpTicks : RUN_UP_TICKS;
    if (!this.scrubbing) frame.goTo(tick - runUp);
    this.view.begin(frame);
    this.#recallDialogue(0);
    const budget = new TimeBudget(SLOWEST_SEEK_MS);
    while (frame.tick < tick && !budget.isSpent) this.#step();
    const reached = frame.tick;
    frame.goTo(tick);
    this.#recallDialogue(reached);
    this.audio.begin(frame);
  }

  /** Tells the journal the lines that a jump has passed over. */
  #recallDialogue(fromTick: number): void {
    const { frame } = this;
    const lines = this.track.chapters.flatMap(({ lines }) => lines);
    for (const line of lines.filter(({ tick }) => tick >= fromTick && tick < frame.tick).slice(-MAX_ENTRIES))
      this.journal.hear(line, frame);
  }
}
