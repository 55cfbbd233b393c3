import { hasComponent } from 'bitecs';
import { categoryOf, harmsSurvivors } from '../../content/catalog.ts';
import { STOPS } from '../../content/tiles.ts';
import { type Point, TICKS_PER_TURN } from '../../content/vocabulary.ts';
import { SIDES } from '../core/components.ts';
import { entitiesWith, idOf, referenceTo, resolve } from '../core/entities.ts';
import { specOf } from '../core/units.ts';
import { predictThrow } from '../grenades/grenadePhysics.ts';
import { grenadeInHand, readyGrenade } from '../grenades/throwing.ts';
import { leftToDo } from '../mission/objectives.ts';
import { thingKindOf } from '../mission/spawning.ts';
import { markedArea } from '../monsters/areas.ts';
import { cardOf } from '../monsters/decks.ts';
import { diceOf } from '../monsters/mauling.ts';
import { bodiesExposedTo } from '../space/neighbors.ts';
import type { World } from '../world.ts';
import { FieldOfView } from './fieldOfView.ts';
import type {
  CardView,
  CloudView,
  Frame,
  GrenadeView,
  ObjectiveView,
  ProjectileView,
  Rect,
  Tally,
  ThingView,
  ThrowPreview,
  UnitDetail,
  UnitView,
} from './frame.ts';
import { placedOf, progressOf, unitDetail, unitView } from './unitViews.ts';

/** A running game, as it stands now. Reading it never changes the game. */
export class LiveFrame implements Frame {
  readonly level;
  readonly catalog;
  readonly seed;
  readonly tiles;
  private readonly view: FieldOfView;
  /** Tracing a throw is dear, and a still hand asks for the same one on every frame. */
  private traced = { key: '', path: [] as Point[] };

  constructor(private readonly world: World) {
    this.level = world.level;
    this.catalog = world.catalog;
    this.seed = world.seed;
    this.tiles = world.tiles;
    this.view = new FieldOfView(world);
  }

  get tick() {
    return this.world.tick;
  }

  get outcome() {
    return this.world.mission.outcome;
  }

  get lossReason() {
    return this.world.mission.lossReason;
  }

  get steered() {
    return idOf(this.world, this.world.squad.steered);
  }

  get freeFire() {
    return this.world.squad.freeFire;
  }

  get squad() {
    return this.world.squad.members.map((unit) => idOf(this.world, unit));
  }

  get tally(): Tally {
    const { enemiesDown, byInfighting, enemiesStanding, wave } = this.world.mission;
    return { enemiesDown, byInfighting, enemiesStanding, wave };
  }

  private unitNamed(id: string): number | undefined {
    const eid = this.world.byId.get(id);
    return eid !== undefined && hasComponent(this.world, eid, this.world.Unit) ? eid : undefined;
  }

  private within<View>(area: Rect, component: object, toView: (eid: number) => View): View[] {
    const { x, y } = this.world.Position;
    const { left, top, right, bottom } = area;
    const entities = entitiesWith(this.world, component);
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
    return this.within(area, this.world.Unit, (unit) => unitView(this.world, unit, this.view.showsUnit(unit)));
  }

  thingsIn(area: Rect): ThingView[] {
    const { world, catalog } = this;
    return this.within(area, world.Thing, (thing): ThingView => {
      const id = idOf(world, thing);
      const kind = thingKindOf(world, thing);
      const burstsAt = world.Prop.burstsAt[thing];
      return Object.assign(placedOf(world, thing), {
        id,
        kind,
        category: categoryOf(catalog, kind) as ThingView['category'],
        look:
          (catalog.props.byKind.get(kind) ?? catalog.weapons.byKind.get(kind) ?? catalog.grenades.byKind.get(kind))
            ?.look ?? kind,
        count: world.Pickup.count[thing] || 1,
        wanted: world.wanted.has(id),
        lit: burstsAt
          ? { ticksLeft: burstsAt - world.tick, effect: catalog.grenades.list[world.Fragile.effect[thing]] }
          : null,
      });
    });
  }

  projectilesIn(area: Rect): ProjectileView[] {
    const { world } = this;
    const { Projectile, Position } = world;
    return this.within(area, Projectile, (eid) => {
      const shooter = resolve(world, Projectile.shooter[eid]);
      return {
        key: referenceTo(world, eid),
        x: Position.x[eid],
        y: Position.y[eid],
        previousX: Position.previousX[eid],
        previousY: Position.previousY[eid],
        directionX: Projectile.directionX[eid],
        directionY: Projectile.directionY[eid],
        weapon: Projectile.weapon[eid] ? this.catalog.weapons.list[Projectile.weapon[eid] - 1] : null,
        side: shooter ? specOf(world, shooter).side : null,
        straight: Projectile.straight[eid],
        ricochets: Projectile.ricochets[eid],
      };
    });
  }

  grenades(): GrenadeView[] {
    const { world } = this;
    const { Grenade, Hazard } = world;
    return Array.from(
      entitiesWith(world, Grenade),
      (grenade): GrenadeView =>
        Object.assign(placedOf(world, grenade), {
          spec: this.catalog.grenades.list[Grenade.kind[grenade]],
          fuse: Grenade.burstsAt[grenade] ? Grenade.burstsAt[grenade] - world.tick : null,
          side: SIDES[Grenade.side[grenade]],
          landing: [Hazard.x[grenade], Hazard.y[grenade]] as const,
        }),
    );
  }

  clouds(): CloudView[] {
    const { world } = this;
    const { Cloud, Position, tick } = world;
    return Array.from(entitiesWith(world, Cloud), (cloud) => ({
      key: referenceTo(world, cloud),
      x: Position.x[cloud],
      y: Position.y[cloud],
      radius: Cloud.radius[cloud],
      age: tick - Cloud.bornAt[cloud],
      ticksLeft: Cloud.endsAt[cloud] - tick,
    }));
  }

  cards(): CardView[] {
    const { world } = this;
    const { Monster, tick } = world;
    const playing = (monster: number) =>
      world.Standing.on[monster] &&
      Monster.nextDrawAt[monster] > 0 &&
      tick - Monster.drawnAt[monster] <= TICKS_PER_TURN;
    return Array.from(entitiesWith(world, Monster).filter(playing), (monster) => {
      const card = cardOf(world, monster);
      const area = markedArea(world, monster);
      return {
        unit: idOf(world, monster),
        name: card.name,
        type: card.type,
        dice: diceOf(world, monster, card),
        damage: card.damage,
        age: tick - Monster.drawnAt[monster],
        area,
        progress: area
          ? progressOf(
              world,
              Monster.phaseEndsAt[monster],
              Monster.phaseEndsAt[monster] - Monster.phaseBeganAt[monster],
            )
          : 0,
        thrown: card.splash ? { look: this.catalog.props.byKind.get(card.throws ?? '')?.look ?? null } : null,
      };
    });
  }

  objectives(): ObjectiveView[] {
    return this.level.objectives.map((objective) => {
      const left = leftToDo(this.world, objective);
      return { objective, met: left === 0, left };
    });
  }

  squadSees(x: number, y: number): boolean {
    return this.view.showsPlace(x, y);
  }

  previewThrow(aim: Point): ThrowPreview | null {
    const { world } = this;
    const unit = world.squad.steered;
    const spec = grenadeInHand(world, unit) ?? readyGrenade(world, unit);
    if (!spec || !world.Standing.on[unit]) return null;
    const fuse = world.Pouch.burstsAt[unit] ? world.Pouch.burstsAt[unit] - world.tick + 1 : Infinity;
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
    if (key !== this.traced.key) this.traced = { key, path: predictThrow(world, unit, spec, aim, fuse) };
    const { path } = this.traced;
    const exposed = bodiesExposedTo(world, ...path[path.length - 1], spec.radius, STOPS.sight);
    return {
      spec,
      path,
      endangersSquad: harmsSurvivors(spec) && world.squad.members.some((survivor) => exposed.includes(survivor)),
    };
  }
}
