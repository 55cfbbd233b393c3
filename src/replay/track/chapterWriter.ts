import { TILE_KINDS } from '../../content/tiles.ts';
import type { GameEvent } from '../../sim/events.ts';
import type { CardView, Frame, ObjectiveView, Placed, Rect, UnitView } from '../../sim/frame/frame.ts';
import { pack } from '../packing.ts';
import { storedEvent } from './events.ts';
import { SHOWN, type Shown, TABLE_NAMES, type TableName } from './shown.ts';
import { TableWriter } from './table.ts';
import type { Chapter, Mark } from './track.ts';

/** Everything is looked at ten times a second, and whatever is quick or busy on every tick. */
const SURVEY_TICKS = 6;
/** In a huge squad, only this many survivors decide what is near, and have their kit stored. */
const MOST_LEADS = 12;
/** What is in the track already counts as this much nearer, so that the edge of a crowd does not flicker. */
const LOYALTY = 0.85;
const EVERYWHERE: Rect = { left: -Infinity, top: -Infinity, right: Infinity, bottom: Infinity };
const CHANGES_BODY = new Set<GameEvent['type']>([
  'hit',
  'bleed',
  'hurt',
  'wound',
  'change',
  'break',
  'maul',
  'heal',
  'revive',
  'down',
  'pickup',
]);
const CHANGES_THINGS = new Set<GameEvent['type']>(['pickup', 'explosion', 'strike']);

type Tables = { [Name in TableName]: TableWriter<Shown[Name]> };

const idOf = ({ id }: { id: string }) => id;
const playerOf = ({ unit }: CardView) => unit;
const keyOf = ({ key }: { key: number }) => String(key);

function missionOf(frame: Frame): Shown['mission'] {
  const { outcome, lossReason, winText, steered, squad, followers, freeFire, tally, tick } = frame;
  const shown = new Map(frame.objectives().map((view) => [view.index, view]));
  const indices = [...frame.level.objectives.keys()];
  const deadlineOf = ({ ticksLeft }: ObjectiveView) => (ticksLeft === null ? 0 : tick + ticksLeft);
  const byObjective = (read: (view: ObjectiveView) => number) =>
    indices.map((index) => (shown.has(index) ? read(shown.get(index) as ObjectiveView) : 0));
  return {
    ...{ outcome, lossReason, winText, steered, squad, followers, freeFire, ...tally },
    left: byObjective(({ left }) => left),
    deadlines: byObjective(deadlineOf),
    hidden: indices.filter((index) => !shown.has(index)),
    failed: indices.filter((index) => shown.get(index)?.failed),
    switches: frame.switches(),
    items: frame.items(),
  };
}

/** Writes down what a live Frame shows, for one chapter. */
export class ChapterWriter {
  readonly #tables: Tables;
  readonly #events: [tick: number, events: object[]][] = [];
  readonly #tiles: Chapter['tiles'] = [];
  readonly #lines: Chapter['lines'] = [];
  readonly #marks: Mark[] = [];
  readonly #start: number;
  #end: number;
  /** The survivors that nearness is measured from. */
  #leads: UnitView[] = [];
  /** Units in the middle of an activity, which are followed tick by tick. */
  #busy = new Set<string>();
  /** How far from the squad the track reaches, when a crowd is too large for it. */
  #reach = Infinity;

  /** `crowd` is the most standing units that it holds at a time. `before` is the chapter that has just ended. */
  constructor(
    private readonly frame: Frame,
    private readonly crowd: number,
    before?: ChapterWriter,
  ) {
    this.#start = this.#end = frame.tick;
    const open = <Name extends TableName>(name: Name) => [name, new TableWriter(SHOWN[name], frame.tick)];
    this.#tables = Object.fromEntries(TABLE_NAMES.map(open));
    this.#look([], true, before ?? this);
  }

  /** Call after each tick. */
  notice(events: readonly GameEvent[], marks: readonly Mark[], isLast: boolean): void {
    const { tick, tiles } = this.frame;
    const hasNewcomer = this.#reach === Infinity && events.some(({ type }) => type === 'spawn');
    this.#look(events, isLast || hasNewcomer || tick % SURVEY_TICKS === 0, this);
    const shown = events.filter((event) => this.#shows(event));
    if (shown.length > 0) this.#events.push([tick - this.#start, shown.map(storedEvent)]);
    for (const event of events) {
      if (event.type === 'tile') this.#tiles.push([tick, ...event.at, TILE_KINDS[tiles.at(...event.at)].name]);
      if (event.type === 'message' && event.by !== undefined)
        this.#lines.push({ tick: event.tick, text: event.text, by: event.by });
    }
    this.#marks.push(...marks);
    this.#end = tick;
  }

  /** Reads nothing more of the game, which may have crashed. */
  finish(): Chapter {
    const end = this.#end;
    const tables = Object.fromEntries(TABLE_NAMES.map((name) => [name, this.#tables[name].finish(end)]));
    return {
      end,
      marks: this.#marks,
      tiles: this.#tiles,
      lines: this.#lines,
      data: pack({ tables, events: this.#events }),
    };
  }

  /** `known` is the chapter that says what is in the track already: on the first tick, the one before. */
  #look(events: readonly GameEvent[], isSurvey: boolean, known: ChapterWriter): void {
    const { frame } = this;
    const { tick } = frame;
    const { mission } = this.#tables;
    if (isSurvey) {
      mission.note(tick, '', missionOf(frame));
      this.#surveyUnits(known.#tables.units);
    } else {
      mission.note(tick, '', { steered: frame.steered });
      this.#followUnits(events);
    }
    this.#noteDetails(events, isSurvey);
    if (isSurvey || events.some(({ type }) => CHANGES_THINGS.has(type))) this.#noteThings(known.#tables.things);
    this.#noteFleeting();
  }

  #noteThings(known: Tables['things']): void {
    const { frame, crowd } = this;
    const near = this.#nearest(frame.thingsIn(EVERYWHERE), crowd, ({ id }) => known.has(id));
    this.#tables.things.list(frame.tick, near, idOf);
  }

  /** Bullets, grenades, clouds and cards. */
  #noteFleeting(): void {
    const { frame, crowd } = this;
    const { tick } = frame;
    const { projectiles, grenades, clouds, cards, units } = this.#tables;
    const flying = this.#nearest(frame.projectilesIn(EVERYWHERE), crowd / 2, (one) => projectiles.has(keyOf(one)));
    const headed = flying.map((one) => ({ ...one, heading: [one.directionX, one.directionY] as const }));
    projectiles.list(tick, headed, keyOf);
    const thrown = this.#nearest(frame.grenades(), crowd / 2, (one) => grenades.has(keyOf(one)));
    grenades.list(tick, thrown, keyOf);
    const gas = this.#nearest(frame.clouds(), crowd / 2, (one) => clouds.has(keyOf(one)));
    clouds.list(tick, gas, keyOf);
    const played = frame.cards().filter(({ unit }) => units.has(unit));
    cards.list(tick, played, playerOf);
  }

  #surveyUnits(known: Tables['units']): void {
    const { frame, crowd } = this;
    const { units, bodies, kits } = this.#tables;
    const all = frame.unitsIn(EVERYWHERE);
    const leadIds = new Set([frame.steered, ...frame.squad.slice(0, MOST_LEADS)]);
    this.#leads = all.filter(({ id }) => leadIds.has(id));
    const isKnown = ({ id }: UnitView) => known.has(id);
    const [standing, fallen] = [all.filter(({ down }) => !down), all.filter(({ down }) => down)];
    const near = this.#nearest(standing, crowd, isKnown);
    this.#reach = near.length < standing.length ? Math.max(...near.map((unit) => this.#distanceOf(unit))) : Infinity;

    const kept = new Set([...this.#leads, ...near, ...this.#nearest(fallen, crowd / 2, isKnown)]);
    // A Frame says only where a brawler's target stands.
    const standingAt = new Map(near.map((unit) => [`${unit.x},${unit.y}`, unit.id]));
    this.#busy = new Set();
    for (const unit of kept) {
      this.#noteUnit(unit);
      units.note(frame.tick, unit.id, { victim: (unit.brawlTarget && standingAt.get(unit.brawlTarget.join())) || '' });
    }
    const ids = new Set([...kept].map(idOf));
    for (const table of [units, bodies, kits]) table.keepOnly(frame.tick, ids);
  }

  /** Between surveys: the squad, the busy, and whomever an event names. */
  #followUnits(events: readonly GameEvent[]): void {
    const { frame } = this;
    const ids = new Set([frame.steered, ...this.#leads.map(idOf), ...this.#busy]);
    for (const event of events) if ('unit' in event && this.#tables.units.has(event.unit)) ids.add(event.unit);
    this.#busy = new Set();
    for (const id of ids) {
      const unit = frame.unit(id);
      if (unit) this.#noteUnit(unit);
    }
  }

  #noteUnit(unit: UnitView): void {
    const { tick } = this.frame;
    const { units, bodies } = this.#tables;
    units.note(tick, unit.id, unit);
    if (unit.activity !== 'none') this.#busy.add(unit.id);
    if (!bodies.has(unit.id)) this.#noteBody(unit.id);
  }

  /** A unit's details are dear, so an enemy's are read only when something has happened to it. */
  #noteDetails(events: readonly GameEvent[], isSurvey: boolean): void {
    const { frame } = this;
    const { bodies, kits } = this.#tables;
    const ids = new Set(isSurvey ? this.#leads.map(idOf) : []);
    for (const event of events) if ('unit' in event && CHANGES_BODY.has(event.type)) ids.add(event.unit);
    for (const id of ids) if (bodies.has(id)) this.#noteBody(id);
    for (const id of isSurvey ? this.#leads.map(idOf) : [frame.steered]) {
      const detail = frame.detail(id);
      // A route that nobody ordered is never drawn, and changes all the time.
      if (detail) kits.note(frame.tick, id, detail.orderedTo ? detail : { ...detail, route: [] });
    }
  }

  #noteBody(id: string): void {
    const detail = this.frame.detail(id);
    if (detail) this.#tables.bodies.note(this.frame.tick, id, detail);
  }

  #shows(event: GameEvent): boolean {
    if ('unit' in event) return this.#tables.units.has(event.unit);
    return event.type !== 'impact' || this.#distanceOf({ x: event.at[0], y: event.at[1] }) <= this.#reach;
  }

  #distanceOf({ x, y }: Pick<Placed, 'x' | 'y'>): number {
    let least = Infinity;
    for (const lead of this.#leads) least = Math.min(least, (lead.x - x) * (lead.x - x) + (lead.y - y) * (lead.y - y));
    return Math.sqrt(least);
  }

  #nearest<Item extends Pick<Placed, 'x' | 'y'>>(items: Item[], most: number, isKnown: (item: Item) => boolean) {
    if (items.length <= most) return items;
    const distances = Float64Array.from(items, (item) => this.#distanceOf(item) * (isKnown(item) ? LOYALTY : 1));
    const farthest = distances.toSorted()[Math.floor(most) - 1];
    return items.filter((_, index) => distances[index] <= farthest).slice(0, most);
  }
}
