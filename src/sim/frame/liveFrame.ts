import { categoryOf } from '../../content/catalog.ts';
import { STOPS } from '../../content/tiles.ts';
import { type Point, TICKS_PER_TURN } from '../../content/vocabulary.ts';
import { idOf, memoize, Not, query, referenceTo, resolve } from '../core/entities.ts';
import { sideOf, squadOf } from '../core/factions.ts';
import { templateOf } from '../core/ids.ts';
import { predictThrow } from '../grenades/grenadePhysics.ts';
import { readyGrenade } from '../grenades/pouch.ts';
import { grenadeInHand } from '../grenades/throwing.ts';
import { enemiesStanding } from '../mission/objectives.ts';
import { steeredBy } from '../mission/player.ts';
import { markedArea } from '../monsters/areas.ts';
import { PHASE } from '../monsters/components.ts';
import { cardOf, nextCardOf } from '../monsters/decks.ts';
import { diceOf } from '../monsters/mauling.ts';
import { cloudSpecOf, isBehindSmoke } from '../space/clouds.ts';
import { bodiesExposedTo } from '../space/neighbors.ts';
import type { World } from '../world.ts';
import { FieldOfView } from './fieldOfView.ts';
import type {
  CardView,
  CloudView,
  Frame,
  GrenadeView,
  ProjectileView,
  Rect,
  Tally,
  ThingView,
  ThrowPreview,
  UnitDetail,
  UnitView,
} from './frame.ts';
import { courseOf } from './intentViews.ts';
import { carriedItems, describeThing, isAskedFor, objectiveViews, playerViews, switchViews } from './missionViews.ts';
import { placedOf, progressOf, unitDetail, unitView } from './unitViews.ts';
import { endReasonOf } from './words.ts';

const idsOf = memoize((world, units) => Array.from(units, (unit) => idOf(world, unit)));

/** A running game as one player sees it now. Reading it never changes the game. */
export class LiveFrame implements Frame {
  readonly level;
  readonly catalog;
  readonly seed;
  readonly tiles;
  private fieldOfView: FieldOfView | undefined;
  /** Tracing a throw is dear, and a still hand asks for the same one on every frame. */
  private traced = { key: '', path: [] as Point[] };

  constructor(
    private readonly world: World,
    private readonly player: number,
  ) {
    this.level = world.level;
    this.catalog = world.catalog;
    this.seed = world.seed;
    this.tiles = world.tiles;
  }

  /** Call whenever the game has changed. */
  forget(): void {
    this.fieldOfView = undefined;
  }

  private get watched(): number {
    const { world } = this;
    return steeredBy(world, this.player) || (query(world, [world.PlayerControlled]).at(0) ?? squadOf(world)[0]);
  }

  get players() {
    return playerViews(this.world);
  }

  private get view(): FieldOfView {
    this.fieldOfView ??= new FieldOfView(this.world, this.watched);
    return this.fieldOfView;
  }

  get tick() {
    return this.world.tick;
  }

  get outcome() {
    return this.world.mission.outcome;
  }

  get lossReason() {
    return this.outcome === 'lost' ? endReasonOf(this.world) : '';
  }

  get winText() {
    return this.outcome === 'won' ? this.world.mission.endDetail : '';
  }

  get steered() {
    return idOf(this.world, this.watched);
  }

  get freeFire() {
    return this.world.squad.freeFire;
  }

  get squad() {
    return idsOf(this.world, squadOf(this.world));
  }

  get followers() {
    const { Follows, Standing, Survivor } = this.world;
    return idsOf(this.world, query(this.world, [Follows, Standing, Not(Survivor)]));
  }

  get tally(): Tally {
    const { enemiesDown, byInfighting, wave } = this.world.mission;
    return { enemiesDown, byInfighting, enemiesStanding: enemiesStanding(this.world), wave };
  }

  private unitNamed(id: string): number | undefined {
    const eid = this.world.ids.entity(id);
    return eid !== undefined && this.world.Unit.has(eid) ? eid : undefined;
  }

  private within<View>(area: Rect, entities: Int32Array, toView: (eid: number) => View): View[] {
    const { x, y } = this.world.Position;
    const { left, top, right, bottom } = area;
    const views = [];
    for (let index = 0; index < entities.length; index++) {
      const eid = entities[index];
      if (x[eid] >= left && x[eid] <= right && y[eid] >= top && y[eid] <= bottom) views.push(toView(eid));
    }
    return views;
  }

  unit(id: string): UnitView | undefined {
    const unit = this.unitNamed(id);
    return unit === undefined ? undefined : unitView(this.world, unit, this.view.showsUnit(unit));
  }

  detail(id: string): UnitDetail | undefined {
    const unit = this.unitNamed(id);
    return unit === undefined ? undefined : unitDetail(this.world, unit, this.view.showsUnit(unit));
  }

  unitsIn(area: Rect): UnitView[] {
    return this.within(area, query(this.world, [this.world.Unit]), (unit) =>
      unitView(this.world, unit, this.view.showsUnit(unit)),
    );
  }

  thingsIn(area: Rect): ThingView[] {
    const { world, catalog } = this;
    return this.within(area, query(world, [world.Identity, Not(world.Unit)]), (thing): ThingView => {
      const id = idOf(world, thing);
      const template = templateOf(world, thing);
      const { kind } = template;
      return Object.assign(placedOf(world, thing), describeThing(catalog, template), {
        id,
        kind,
        category: categoryOf(catalog, kind) as ThingView['category'],
        count: world.Pickup.has(thing) ? world.Pickup.count[thing] : 1,
        wanted: world.Wanted.has(thing) && isAskedFor(world, id),
        lit: world.Fuse.has(thing)
          ? {
              ticksLeft: Math.max(0, world.Fuse.burstsAt[thing] - world.tick),
              effect: catalog.grenades.list[world.Explosive.effect[thing]],
            }
          : null,
      });
    });
  }

  projectilesIn(area: Rect): ProjectileView[] {
    const { world } = this;
    const { Projectile, Bullet, Position } = world;
    return this.within(area, query(world, [Projectile, Position]), (eid) => {
      const shooter = resolve(world, Projectile.shooter[eid]);
      return {
        key: referenceTo(world, eid),
        x: Position.x[eid],
        y: Position.y[eid],
        previousX: Position.previousX[eid],
        previousY: Position.previousY[eid],
        directionX: Projectile.directionX[eid],
        directionY: Projectile.directionY[eid],
        weapon: Bullet.has(eid) ? this.catalog.weapons.list[Bullet.weapon[eid]] : null,
        side: shooter ? sideOf(world, shooter) : null,
        straight: Projectile.straight[eid],
        ricochets: Projectile.ricochets[eid],
      };
    });
  }

  grenades(): GrenadeView[] {
    const { world } = this;
    const { Grenade, Position, Velocity, Explosive, Fuse, Hazard } = world;
    return Array.from(
      query(world, [Grenade, Position, Velocity]),
      (grenade): GrenadeView =>
        Object.assign(placedOf(world, grenade), {
          spec: this.catalog.grenades.list[Explosive.effect[grenade]],
          fuse: Fuse.has(grenade) ? Math.max(0, Fuse.burstsAt[grenade] - world.tick) : null,
          side: sideOf(world, grenade),
          landing: [Hazard.x[grenade], Hazard.y[grenade]] as const,
        }),
    );
  }

  clouds(): CloudView[] {
    const { world } = this;
    const { Cloud, Position, tick } = world;
    return Array.from(this.view.clouds, (cloud) => ({
      key: referenceTo(world, cloud),
      spec: cloudSpecOf(world, cloud),
      x: Position.x[cloud],
      y: Position.y[cloud],
      radius: Cloud.radius[cloud],
      age: tick - Cloud.bornAt[cloud],
      ticksLeft: world.Expires.at[cloud] - tick,
    }));
  }

  cards(): CardView[] {
    const { world } = this;
    const { Deck, CardPlay, Standing, tick } = world;
    const playing = (monster: number) =>
      Deck.nextDrawAt[monster] > 0 && (tick - Deck.drawnAt[monster] <= TICKS_PER_TURN || world.Opening.has(monster));
    return Array.from(query(world, [Deck, CardPlay, Standing]).filter(playing), (monster) => {
      const card = cardOf(world, monster);
      const [area, next] = [markedArea(world, monster), nextCardOf(world, monster)];
      return {
        unit: idOf(world, monster),
        name: card.name,
        type: card.type,
        dice: diceOf(world, monster, card),
        damage: card.damage,
        age: tick - Deck.drawnAt[monster],
        isReaction: Deck.isReaction[monster] === 1,
        chains: card.chains ?? false,
        opens: card.opening ? { zone: card.opening.zone, from: card.opening.from } : null,
        next: next ? { name: next.name, type: next.type } : null,
        isSpent: CardPlay.phase[monster] === PHASE.idle || CardPlay.phase[monster] === PHASE.recovering,
        course: courseOf(world, monster),
        area,
        progress: area
          ? progressOf(world, CardPlay.endsAt[monster], CardPlay.endsAt[monster] - CardPlay.beganAt[monster])
          : 0,
        thrown: card.splash ? { prop: this.catalog.props.byKind.get(card.throws ?? '') ?? null } : null,
      };
    });
  }

  objectives() {
    return objectiveViews(this.world);
  }

  switches() {
    return switchViews(this.world);
  }

  items() {
    return carriedItems(this.world);
  }

  isBehindSmoke(fromX: number, fromY: number, toX: number, toY: number): boolean {
    return isBehindSmoke(this.world, fromX, fromY, toX, toY);
  }

  squadSees(x: number, y: number): boolean {
    return this.view.showsPlace(x, y);
  }

  previewThrow(aim: Point): ThrowPreview | null {
    const { world } = this;
    const unit = steeredBy(world, this.player);
    const spec = grenadeInHand(world, unit) ?? readyGrenade(world, unit);
    if (!spec || !world.Standing.has(unit)) return null;
    const fuse = world.Fuse.has(unit) ? world.Fuse.burstsAt[unit] - world.tick + 1 : Infinity;
    // Time matters only to a grenade that can meet someone, or whose fuse may end in flight.
    const moment = spec.trigger === 'impact' || fuse < TICKS_PER_TURN ? world.tick : 0;
    const key = [
      unit,
      spec.index,
      world.Position.x[unit],
      world.Position.y[unit],
      aim,
      world.tiles.version,
      moment,
    ].join();
    if (key !== this.traced.key) this.traced = { key, path: predictThrow(world, unit, spec, aim) };
    const { path } = this.traced;
    const exposed = bodiesExposedTo(world, ...path[path.length - 1], spec.radius, STOPS.sight);
    return {
      spec,
      path,
      endangersSquad: spec.outlook.harmsSquad && exposed.some((body) => world.Survivor.has(body)),
    };
  }
}
