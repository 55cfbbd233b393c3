import { TICKS_PER_SECOND, type Wound } from '../content/vocabulary.ts';
import {
  type CardView,
  type CloudView,
  type Frame,
  type GrenadeView,
  hasStatusThat,
  type ProjectileView,
  type Rect,
  type SwitchView,
  type ThingView,
  type UnitDetail,
  type UnitView,
} from '../sim/frame/frame.ts';
import { type Insignia, keyInsignia } from './insignia.ts';
import { clamp, covers, easing, grown, isNear, shortestTurn, varietyOf, xOf, yOf } from './maths.ts';
import { areOn, type StatusLooks, statusLooksOf } from './statusLooks.ts';
import { type RenderOptions, showsAll } from './view.ts';

/** How far off screen a unit can stand and still show: a monster's limbs, a card, a laser's start. */
const MARGIN = 3;
const LONG_AGO = Number.MIN_SAFE_INTEGER;

/** A unit near the screen, with what only its picture needs to remember. */
export class Actor {
  x: number;
  y: number;
  angle: number;
  /** Fades in and out as the squad gains and loses sight of it. */
  presence: number;
  heading = 0;
  stride = 0;
  pace = 0;
  firedAt = LONG_AGO;
  struckAt = LONG_AGO;
  hitAt = LONG_AGO;
  /** When its front last turned a blow. */
  parriedAt = LONG_AGO;
  /** The way that the last blow on it was going, in radians. */
  blow = 0;
  blowAt = LONG_AGO;
  fellAt = LONG_AGO;
  /** How many tiles that blow carried its body. */
  thrownBy = 0;
  /** When it called for a medic. */
  calledAt = LONG_AGO;
  maskedAt = LONG_AGO;
  /** It keeps hold of a shield that a daze has lowered. */
  hasShield = false;
  isBandaged = false;
  /** When its mood last changed. */
  stirredAt = LONG_AGO;
  /** When its line of dialogue ends. */
  silentAt = LONG_AGO;
  listing = 0;
  statusLooks: StatusLooks;
  readonly variety: number;
  private knownBody: UnitDetail | undefined;
  private statusKinds: readonly string[];

  constructor(
    public unit: UnitView,
    private readonly frame: Frame,
  ) {
    this.statusKinds = Object.keys(unit.statuses);
    this.statusLooks = statusLooksOf(frame.catalog, unit);
    this.variety = varietyOf(unit.id);
    this.x = unit.x;
    this.y = unit.y;
    this.angle = Math.atan2(unit.facingY, unit.facingX);
    this.presence = unit.seen ? 1 : 0;
  }

  /** Takes a newer view of its unit. */
  show(unit: UnitView): void {
    if (unit.down !== this.unit.down || !areOn(this.statusKinds, unit.statuses)) {
      this.statusKinds = Object.keys(unit.statuses);
      this.statusLooks = statusLooksOf(this.frame.catalog, unit);
    }
    if (unit.guardArc > 0) this.hasShield = true;
    this.unit = unit;
  }

  get wounds(): readonly Wound[] {
    return this.body?.wounds ?? [];
  }

  /** The share of its HP that it has left. */
  get health(): number {
    const { body } = this;
    return body ? body.hp / body.maxHp : 1;
  }

  /** A unit's detail is dear, so it is asked for again only after `forgetWounds`. */
  private get body(): UnitDetail | undefined {
    this.knownBody ??= this.frame.detail(this.unit.id);
    return this.knownBody;
  }

  takeBlow(time: number, direction: number): void {
    this.hitAt = this.blowAt = time;
    this.blow = direction;
  }

  forgetWounds(): void {
    this.knownBody = undefined;
  }

  move(options: RenderOptions, turn: number, fade: number): void {
    const { unit } = this;
    this.x = xOf(unit, options.blend);
    this.y = yOf(unit, options.blend);
    this.presence = clamp(this.presence + (unit.seen || showsAll(options) ? fade : -fade));
    if (unit.down) return;
    this.angle += shortestTurn(this.angle, Math.atan2(unit.facingY, unit.facingX)) * turn;
    const dx = unit.x - unit.previousX;
    const dy = unit.y - unit.previousY;
    const tilesPerSecond = options.frame.outcome === 'running' ? Math.sqrt(dx * dx + dy * dy) * TICKS_PER_SECOND : 0;
    if (tilesPerSecond > 0.3) this.heading = Math.atan2(dy, dx);
    this.pace += (Math.min(1, tilesPerSecond / 2) - this.pace) * Math.min(1, options.elapsed / 80);
    this.stride += (Math.min(8, tilesPerSecond) * options.elapsed * 0.0019) / Math.sqrt(unit.radius);
  }
}

/** Whatever is on or near the screen. It asks the Frame once a tick, however often it is drawn. */
export class VisibleEntities {
  actors: Actor[] = [];
  /** The monsters among them, and those with a front or who hunt by sound. */
  notable: Actor[] = [];
  /** Those who stand where they can be seen on this frame. */
  readonly standing: Actor[] = [];
  things: readonly ThingView[] = [];
  projectiles: readonly ProjectileView[] = [];
  grenades: readonly GrenadeView[] = [];
  clouds: readonly CloudView[] = [];
  cards: readonly CardView[] = [];
  switches: readonly SwitchView[] = [];
  /** By the id of the key. */
  readonly keys: ReadonlyMap<string, Insignia>;
  /** How far from its middle the largest of the level's own pictures reaches. */
  readonly overhang: number;
  /** The survivors near the screen, each with its number in the squad. */
  squad: { readonly actor: Actor; readonly detail: UnitDetail; readonly number: number }[] = [];
  steered: UnitDetail | undefined;
  private readonly byId = new Map<string, Actor>();
  private area: Rect | null = null;
  private tick = -1;
  private listing = 0;

  constructor({ level, catalog }: Frame) {
    this.keys = keyInsignia(level.locks);
    this.overhang = [...catalog.pictures.values()].reduce((most, { size = 0 }) => Math.max(most, size * 0.75), 0);
  }

  actor(id: string): Actor | undefined {
    return this.byId.get(id);
  }

  isOnScreen({ x, y, unit }: Actor, bounds: Rect): boolean {
    return isNear(bounds, x, y, unit.radius * 3 + this.overhang);
  }

  update(options: RenderOptions, bounds: Rect, wallElapsed: number): void {
    const { frame, aim } = options;
    // Commands act in a pause too, with no tick to announce them.
    const stale = frame.tick !== this.tick || options.elapsed === 0 || frame.steered !== this.steered?.id;
    if (stale || !this.area || !covers(this.area, grown(bounds, MARGIN + this.overhang - 1))) this.list(frame, bounds);
    const turn = easing(wallElapsed, 55);
    let count = 0;
    for (const actor of this.actors) {
      actor.move(options, turn, wallElapsed / 110);
      if (!actor.unit.down && actor.presence > 0 && this.isOnScreen(actor, bounds)) this.standing[count++] = actor;
    }
    this.standing.length = count;

    const actor = this.byId.get(frame.steered);
    if (!actor || actor.unit.down || hasStatusThat(frame.catalog, actor.unit, 'helpless')) return;
    if (aim && !options.tacticalPause) actor.angle = Math.atan2(aim[1] - actor.y, aim[0] - actor.x);
  }

  list(frame: Frame, bounds: Rect): void {
    const area = grown(bounds, MARGIN + this.overhang);
    const listing = ++this.listing;
    const before = this.actors;
    this.area = area;
    this.tick = frame.tick;
    this.actors = frame.unitsIn(area).map((unit) => {
      let actor = this.byId.get(unit.id);
      if (!actor) {
        actor = new Actor(unit, frame);
        this.byId.set(unit.id, actor);
      }
      actor.show(unit);
      actor.listing = listing;
      return actor;
    });
    for (const actor of before) if (actor.listing !== listing) this.byId.delete(actor.unit.id);
    // A steady order keeps overlapping units from flickering, and monsters stand over the rest.
    this.actors.sort((a, b) => a.unit.radius - b.unit.radius || a.unit.key - b.unit.key);
    this.notable = this.actors.filter(({ unit }) => unit.monster || unit.guardArc > 0 || unit.hearing);
    this.things = frame.thingsIn(area);
    this.projectiles = frame.projectilesIn(area);
    this.grenades = frame.grenades();
    this.clouds = frame.clouds();
    this.cards = frame.cards();
    this.switches = frame.switches().filter(({ at }) => isNear(area, ...at));
    this.steered = frame.detail(frame.steered);
    this.squad = frame.squad.flatMap((id, index) => {
      const actor = this.byId.get(id);
      const detail = actor && frame.detail(id);
      return detail ? [{ actor, detail, number: index + 1 }] : [];
    });
  }
}
