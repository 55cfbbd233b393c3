// What is heard because of how things stand, not because of an event: steps, chitter, and the mood of the fight.
import type { MusicMood } from '../../assets/sounds/music.ts';
import { type Point, toTicks } from '../content/vocabulary.ts';
import type { GameEvent } from '../sim/events.ts';
import type { Frame, UnitView } from '../sim/frame/frame.ts';
import { type Call, madeBy, saidBy, stepOf } from './eventSounds.ts';
import { distanceTo, type Ears } from './hearing.ts';

const EARSHOT = 18;
const SURVEY_TICKS = 20;
/** Tiles from one step's sound to the next. */
const STRIDE = 1.5;
/** Tiles a tick, under which a monster is not walking. */
const STANDING_PACE = 0.01;
/** For each crawler, at each survey. */
const CHITTER_CHANCE = 0.12;
/** The most urgent first, each with the ticks that it outlasts its cause, so that the music does not flicker. */
const LINGER = [
  ['monster', toTicks(6)],
  ['combat', toTicks(6)],
  ['tension', toTicks(14)],
] as const;

const paceOf = (unit: UnitView) => Math.hypot(unit.x - unit.previousX, unit.y - unit.previousY);

const startsCombat = (event: GameEvent, { steered }: Frame) =>
  event.type === 'wave' || (event.type === 'hit' && event.unit === steered);

/** One for each run. */
export class Surroundings {
  /** Props that are about to go off. */
  private lit: Point[] = [];
  private readonly lastCause = { monster: -Infinity, combat: -Infinity, tension: -Infinity };
  private lastSurvey = -Infinity;
  private walked = 0;

  /** Call after each tick. */
  listen(events: readonly GameEvent[], frame: Frame, ears: Ears): Call[] {
    if (events.some((event) => startsCombat(event, frame))) this.lastCause.combat = this.lastCause.tension = frame.tick;
    const calls = this.walk(events, frame);
    if (frame.tick - this.lastSurvey < SURVEY_TICKS) return calls;
    this.lastSurvey = frame.tick;
    const area = { left: ears.x - EARSHOT, top: ears.y - EARSHOT, right: ears.x + EARSHOT, bottom: ears.y + EARSHOT };
    this.lit = frame.thingsIn(area).flatMap(({ lit, x, y }) => (lit ? [[x, y] as const] : []));
    for (const unit of frame.unitsIn(area)) {
      if (unit.down || unit.side === 'squad') continue;
      // A frightened bystander is no fight.
      if (unit.side === 'enemy' || unit.brawlTarget) this.watch(unit, frame.tick);
      if (unit.monster && paceOf(unit) > STANDING_PACE) calls.push(madeBy(unit, 'stomp', frame));
      if (unit.look === 'crawler' && Math.random() < CHITTER_CHANCE) calls.push(saidBy(unit, 'suspicious', frame));
    }
    return calls;
  }

  mood(frame: Frame): MusicMood {
    if (frame.outcome !== 'running') return 'silence';
    return LINGER.find(([mood, ticks]) => frame.tick - this.lastCause[mood] < ticks)?.[0] ?? 'calm';
  }

  nearestLit(ears: Ears): Point | undefined {
    return this.lit.toSorted((a, b) => distanceTo(ears, a) - distanceTo(ears, b))[0];
  }

  private watch(enemy: UnitView, tick: number): void {
    const fighting = enemy.mood === 'alert' || enemy.brawlTarget !== null;
    if (fighting || enemy.mood !== 'calm') this.lastCause.tension = tick;
    if (fighting && enemy.seen) this.lastCause.combat = tick;
    if (fighting && enemy.monster) this.lastCause.monster = tick;
  }

  private walk(events: readonly GameEvent[], frame: Frame): Call[] {
    // A sprint brings its own, louder steps.
    for (const event of events)
      if (event.type === 'act' && event.act === 'sprint-step' && event.unit === frame.steered) this.walked = -STRIDE;
    const unit = frame.unit(frame.steered);
    if (!unit || unit.down || unit.activity === 'dodging') return [];
    this.walked += paceOf(unit);
    if (this.walked < STRIDE) return [];
    this.walked = 0;
    return [stepOf(unit, 'step', frame)];
  }
}
