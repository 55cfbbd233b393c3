// Tells a test as a short story: a drawn grid, a few units, what happens, and what must be true.
import { writeFileSync } from 'node:fs';
import type { ControlChange } from '../content/controls.ts';
import { type Point, toTicks } from '../content/vocabulary.ts';
import { quote, suggest } from '../level/text/words.ts';
import { checkControls, checkSeed, checkTicks, levelData } from '../library/handles.ts';
import { type Level, loadLevel } from '../library/levels.ts';
import { writeReplay } from '../replay/file.ts';
import { makeTrack } from '../replay/track/makeTrack.ts';
import { type ReportedEvent, reportsOf } from '../sim/events.ts';
import { componentsOf } from '../sim/frame/inspection.ts';
import { unitState } from '../sim/frame/report.ts';
import type { ComponentValues, State, UnitState } from '../sim/state.ts';
import { SYSTEMS } from '../sim/tick.ts';
import { type Cast, type LevelFields, levelOfDrawing } from './drawing.ts';
import { pictureOf } from './picture.ts';
import { bindSession, Session, sessionOf } from './session.ts';

/** These four always exist. The others may be renamed or split. */
export type SystemName = 'grenadePhysics' | 'gasCloudOverlap' | 'enemyTargeting' | 'monsterAttack' | (string & {});

type EventType = ReportedEvent['type'];
type EventOf<Type extends EventType> = Extract<ReportedEvent, { type: Type }>;

const PATIENCE_SECONDS = 30;
const SYSTEM_NAMES = Object.keys(SYSTEMS).map((name) => name.replace(/System$/, ''));

/** A game under test. Whatever moves it on returns the scene, so that calls chain. */
export class Scene {
  readonly #height: number | undefined;

  constructor(level: Level, seed = 1, drawnRows?: number) {
    const data = levelData.get(level);
    if (!data) throw new TypeError('a scene needs a drawing, or a level from loadLevel');
    bindSession(this, new Session(data, checkSeed(seed)));
    this.#height = drawnRows;
  }

  /** Changes the steered survivor's controls. Each holds until it is changed again. */
  control(change: ControlChange): this {
    sessionOf(this).apply(checkControls(change, sessionOf(this).roster));
    return this;
  }

  /** The bot steers from here on. */
  bot(): this {
    sessionOf(this).handToBot();
    return this;
  }

  /** Runs 60 ticks a second, even once the mission is won or lost. */
  ticks(count: number, afterEach?: (scene: this) => void): this {
    for (let left = checkTicks(count); left > 0; left--) {
      sessionOf(this).step();
      afterEach?.(this);
    }
    return this;
  }

  seconds(count: number, afterEach?: (scene: this) => void): this {
    return this.ticks(toTicks(count), afterEach);
  }

  /** Runs until something is true. After `seconds` it throws, with the drawing as it stands. */
  until(holds: (scene: this) => unknown, seconds = PATIENCE_SECONDS): this {
    return this.#runUntil(holds, seconds, `Never came true in ${seconds} s: ${holds}`);
  }

  /** Runs until there is a new event of this type with these fields. */
  untilEvent<Type extends EventType>(
    type: Type,
    fields: Partial<EventOf<Type>> = {},
    seconds = PATIENCE_SECONDS,
  ): this {
    const before = this.all(type, fields).length;
    const failure = `No new ${type} event like ${JSON.stringify(fields)} in ${seconds} s`;
    return this.#runUntil(() => this.all(type, fields).length > before, seconds, failure);
  }

  /** Runs one system alone, with the clock still. */
  run(system: SystemName): this {
    if (!SYSTEM_NAMES.includes(system))
      throw new Error(`there is no system ${quote(system)}; the systems are ${SYSTEM_NAMES.join(', ')}`);
    sessionOf(this).apply({ run: `${system}System` });
    return this;
  }

  /** A kind of grenade goes off, at once. */
  explode(grenade: string, at: Point): this {
    const kinds = sessionOf(this).game.frame.catalog.grenades.byKind;
    if (!kinds.has(grenade))
      throw new Error(`there is no grenade ${quote(grenade)}${suggest(grenade, [...kinds.keys()])}`);
    if (at?.length !== 2 || !at.every(Number.isFinite)) throw new RangeError(`a place is [column, row], not [${at}]`);
    sessionOf(this).apply({ explode: { grenade, at: [at[0], at[1]] } });
    return this;
  }

  /** The next dice that the rules roll show these faces: a hit's d100, and a monster's hit, location and injury dice. */
  loadDice(...faces: number[]): this {
    const wrong = faces.findIndex((face) => !Number.isInteger(face) || face < 1);
    if (wrong >= 0) throw new RangeError(`a die's face is a whole number from 1, not ${faces[wrong]}`);
    sessionOf(this).apply({ loadDice: faces });
    return this;
  }

  state(): State {
    return sessionOf(this).game.state();
  }

  /** A unit as `state()` gives it. */
  unit(id: string): UnitState {
    const { world } = sessionOf(this).game;
    const eid = this.#entity(id);
    if (!world.Unit.has(eid)) throw new Error(`${quote(id)} is not a unit; see components(${quote(id)})`);
    return unitState(world, eid);
  }

  /** A plain copy of every component that an entity has. */
  components(id: string): ComponentValues {
    return componentsOf(sessionOf(this).game.world, this.#entity(id));
  }

  /** The events so far of this type with these fields. */
  all<Type extends EventType>(type: Type, fields: Partial<EventOf<Type>> = {}): EventOf<Type>[] {
    const wanted = Object.entries(fields).map(([name, value]) => [name, JSON.stringify(value)] as const);
    const isWanted = (event: Record<string, unknown>) =>
      event.type === type && wanted.every(([name, value]) => JSON.stringify(event[name]) === value);
    return this.events().filter((event): event is EventOf<Type> => isWanted(event));
  }

  /** The first of them. Throws if there is none. */
  first<Type extends EventType>(type: Type, fields: Partial<EventOf<Type>> = {}): EventOf<Type> {
    const [event] = this.all(type, fields);
    if (!event) throw new Error(`No ${type} event like ${JSON.stringify(fields)}\n${this}`);
    return event;
  }

  /** Saves the run so far, for `infight play` to show. */
  saveReplay(path: string): this {
    const recording = sessionOf(this).recorder.recording();
    writeFileSync(path, writeReplay(recording, makeTrack(recording).track));
    return this;
  }

  /** The drawing as it stands now. */
  toString(): string {
    return pictureOf(sessionOf(this).game, this.#height);
  }

  protected events(): ReportedEvent[] {
    return reportsOf(sessionOf(this).events);
  }

  #runUntil(holds: (scene: this) => unknown, seconds: number, failure: string): this {
    for (let left = toTicks(seconds); !holds(this); left--) {
      if (!(left > 0)) throw new Error(`${failure}\n${this}`);
      this.ticks(1);
    }
    return this;
  }

  #entity(id: string): number {
    const { ids } = sessionOf(this).game.world;
    const eid = ids.entity(id);
    if (eid === undefined) throw new Error(`nothing has the id ${quote(id)} now${suggest(id, ids.all())}`);
    return eid;
  }
}

/**
 * Each character of `cast` stands for an entity with that character as its id. `@` is the survivor, and needs no entry;
 * without one in the drawing, it waits out of earshot in a sealed cell. There are no objectives unless some are given.
 */
export function scene(drawing: string, cast?: Cast, levelFields?: LevelFields): Scene;
/** Starts from a level that `loadLevel` made. */
export function scene(level: Level, options?: { seed?: number }): Scene;
export function scene(from: string | Level, second: object = {}, { seed, ...fields }: LevelFields = {}): Scene {
  if (typeof from !== 'string') return new Scene(from, (second as LevelFields).seed);
  const { document, height } = levelOfDrawing(from, second as Cast, fields);
  return new Scene(loadLevel(document, { name: 'scene' }), seed, height);
}
