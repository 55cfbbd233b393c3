import { STOPS } from '../../content/tiles.ts';
import { clamp } from '../../sim/core/math.ts';
import type { GameEvent } from '../../sim/events.ts';
import type { Frame, Rect, Tally } from '../../sim/frame/frame.ts';
import { hasStatusThat } from '../../sim/frame/frame.ts';
import { CloudMap } from '../../sim/space/cloudMap.ts';
import { ChapterReader } from './chapterReader.ts';
import { catalogOf, levelOf, objectivesOf, TileHistory } from './scenery.ts';
import type { Shown } from './shown.ts';
import type { Row } from './table.ts';
import { CHAPTER_TICKS, endOf, type Track } from './track.ts';
import * as views from './views.ts';

/** Enough to scrub back and forth over one spot without unpacking anything. */
const OPEN_CHAPTERS = 4;

/** A track at one tick, as a Frame. The track must have a chapter. */
export class TrackFrame implements Frame {
  readonly level;
  readonly catalog;
  readonly seed;
  readonly tiles;
  readonly players = [];
  tick = 0;
  /** A survivor to show as the steered one, in place of whoever was. */
  followed: string | null = null;
  /** Whether units count as seen even where the squad could not see them. */
  revealed = false;
  readonly #objectives;
  readonly #history: TileHistory;
  readonly #open = new Map<number, ChapterReader>();
  readonly #smoke: CloudMap;
  #isSmokeMapped = false;
  #chapter!: ChapterReader;
  #mission!: Shown['mission'];
  /** The places that the squad sees from at this tick, once asked for. */
  #lookouts: { x: number; y: number; range: number; stops: number }[] | undefined;

  constructor(private readonly track: Track) {
    this.level = levelOf(track.setting);
    this.catalog = catalogOf(track.setting);
    this.seed = track.setting.seed;
    this.#objectives = objectivesOf(track.setting);
    this.#history = new TileHistory(track);
    this.tiles = this.#history.tiles;
    this.#smoke = new CloudMap(this.tiles);
    this.goTo(0);
  }

  /** Forward or back, as far as the track goes. */
  goTo(tick: number): void {
    this.tick = clamp(Math.round(tick), 0, endOf(this.track));
    // The tick that two chapters share belongs to the earlier, which knows what led to it.
    const index = Math.max(0, Math.ceil(this.tick / CHAPTER_TICKS) - 1);
    this.#chapter = this.#open.get(index) ?? new ChapterReader(this.track, index);
    // A Map keeps its order, so the one that was used longest ago is first.
    this.#open.delete(index);
    this.#open.set(index, this.#chapter);
    if (this.#open.size > OPEN_CHAPTERS) this.#open.delete([...this.#open.keys()][0]);
    this.#mission = this.tables.mission.show('', this);
    this.#history.goTo(this.tick);
    this.#lookouts = undefined;
    this.#isSmokeMapped = false;
  }

  /** The events of the step that led to this tick. */
  events(): GameEvent[] {
    return this.#chapter.eventsAt(this.tick);
  }

  get tables() {
    return this.#chapter.tables;
  }

  get isDamaged(): boolean {
    return this.#chapter.isDamaged;
  }

  get outcome() {
    return this.#mission.outcome;
  }

  get lossReason() {
    return this.#mission.lossReason;
  }

  get winText() {
    return this.#mission.winText;
  }

  get steered() {
    const { followed } = this;
    return followed !== null && this.tables.kits.row(followed, this.tick) ? followed : this.#mission.steered;
  }

  get freeFire() {
    return this.#mission.freeFire;
  }

  get squad() {
    return this.#mission.squad;
  }

  get followers() {
    return this.#mission.followers;
  }

  get tally(): Tally {
    return this.#mission;
  }

  unit(id: string) {
    const row = this.tables.units.row(id, this.tick);
    return row && views.unitView(row, this);
  }

  detail(id: string) {
    const unit = this.unit(id);
    return unit && views.unitDetail(unit, this);
  }

  unitsIn(area: Rect) {
    return this.#within(area, this.tables.units.rowsAt(this.tick)).map((row) => views.unitView(row, this));
  }

  thingsIn(area: Rect) {
    return this.#within(area, this.tables.things.rowsAt(this.tick)).map((row) => views.thingView(row, this));
  }

  projectilesIn(area: Rect) {
    return this.#within(area, this.tables.projectiles.rowsAt(this.tick)).map((row) => views.projectileView(row, this));
  }

  grenades() {
    return this.tables.grenades.rowsAt(this.tick).flatMap((row) => views.grenadeViews(row, this));
  }

  clouds() {
    return this.tables.clouds.rowsAt(this.tick).map((row) => ({ ...row.show(this), key: views.keyOf(row) }));
  }

  cards() {
    return this.tables.cards.rowsAt(this.tick).map((row) => ({ ...row.show(this), unit: row.id }));
  }

  objectives() {
    const mission = this.#mission;
    return this.#objectives.flatMap((objective, index) => {
      if (!objective || mission.hidden.includes(index)) return [];
      const [left = 0, deadline, failed] = [
        mission.left[index],
        mission.deadlines[index],
        mission.failed.includes(index),
      ];
      const ticksLeft = deadline ? Math.max(0, deadline - this.tick) : null;
      return { objective, index, met: left === 0 && !failed, failed, left, ticksLeft };
    });
  }

  switches() {
    return this.#mission.switches;
  }

  items() {
    return this.#mission.items;
  }

  isBehindSmoke(fromX: number, fromY: number, toX: number, toY: number): boolean {
    if (!this.#isSmokeMapped) {
      const smoke = this.clouds().filter(({ spec }) => spec.blocksSight);
      const key = [this.tiles.version, ...smoke.map((cloud) => cloud.key)].join();
      if (key !== this.#smoke.source.clouds) this.#smoke.fill(smoke);
      this.#smoke.source.clouds = key;
      this.#isSmokeMapped = true;
    }
    return this.#smoke.hides(this.#smoke.present, fromX, fromY, toX, toY);
  }

  squadSees(x: number, y: number): boolean {
    this.#lookouts ??= [
      ...this.squad
        .flatMap((id) => this.detail(id) ?? [])
        .filter((unit) => !unit.down && !hasStatusThat(this.catalog, unit, 'blind'))
        .map((unit) => ({ x: unit.x, y: unit.y, range: unit.sight, stops: STOPS.sight })),
      ...this.clouds()
        .filter(({ spec }) => spec.reveals)
        .map((cloud) => ({ x: cloud.x, y: cloud.y, range: cloud.radius, stops: STOPS.gas })),
    ];
    return this.#lookouts.some(
      (from) =>
        Math.hypot(x - from.x, y - from.y) <= from.range &&
        this.tiles.isClear(from.x, from.y, x, y, from.stops) &&
        (from.stops === STOPS.gas || !this.isBehindSmoke(from.x, from.y, x, y)),
    );
  }

  previewThrow(): null {
    return null;
  }

  #within<View>({ left, top, right, bottom }: Rect, rows: Row<View>[]): Row<View>[] {
    return rows.filter((row) => {
      const [x, y] = row.placeAt(this.tick);
      return x >= left && x <= right && y >= top && y <= bottom;
    });
  }
}
