import { factionNamed } from '../../content/catalog.ts';
import { EXIT } from '../../content/grenades.ts';
import { PICKUPS } from '../../content/rules.ts';
import type { UnitStats } from '../../content/schema.ts';
import { DEFAULT_UNIT } from '../../content/units.ts';
import type { Point } from '../../content/vocabulary.ts';
import { DEFAULT_SIDEARM } from '../../content/weapons.ts';
import { actionsOf, effectsOfKind, statsIn } from '../actions.ts';
import { type CheckedLevel, sideOf } from '../checks/checkedLevel.ts';
import { fits } from '../checks/positions.ts';
import type { EntityData } from '../schema.ts';
import { type Fact, type Facts, onDemand } from './facts.ts';
import type { Ground } from './ground.ts';

/** What a unit is from the start, or can be made by a `change`. */
type Trait = 'survivor' | 'noEnemy' | 'follower' | 'walker' | 'roamer' | 'monster' | 'hurt';

/** An entity of a level, and what can become of it. */
export interface Thing {
  readonly entity: EntityData;
  /** Where it can appear. */
  readonly places: readonly Point[];
  readonly isPresent: Fact;
  readonly is: (trait: Trait) => Fact;
}

export class Things {
  /** Those that the level places or a trigger spawns. */
  readonly written: readonly Thing[];
  readonly exits: Thing[] = [];
  readonly hasEnemy: Fact;
  readonly hasExposedEnemy: Fact;
  /** No survivor is thinner, so none gets nearer to a wall. */
  readonly leastRadius: number;
  private readonly byEntity = new Map<EntityData, Thing>();
  private readonly byId = new Map<string | undefined, EntityData>();
  private readonly hosts: ReadonlyMap<object, string | undefined>;
  /** Stands in for a place that cannot be told, since all that is there is within reach. */
  private readonly start: Point;
  private readonly hasEscort: boolean;

  constructor(
    private readonly level: CheckedLevel,
    private readonly ground: Ground,
    private readonly facts: Facts,
  ) {
    const { file, catalog, placed, spawned } = level;
    const entities = [...placed, ...spawned];
    for (const entity of entities) if (entity.id !== undefined) this.byId.set(entity.id, entity);
    this.hosts = new Map(effectsOfKind(actionsOf(file), 'spawn').map(({ spawn, on }) => [spawn, on]));
    this.start = placed.find((entity) => sideOf(catalog, entity) === 'squad')?.at ?? [0, 0];
    this.hasEscort = file.objectives?.some(({ type }) => type === 'escort') ?? false;
    [this.hasEnemy, this.hasExposedEnemy] = [facts.create(), facts.create()];
    this.leastRadius = [
      ...statsIn(file),
      ...entities.flatMap(({ kind }) => catalog.units.byKind.get(kind) ?? []),
    ].reduce((least: number, { radius = least }) => Math.min(least, radius), DEFAULT_UNIT.radius);
    this.written = entities.map((entity) => this.add(entity, this.placesOf(entity)));
  }

  of(entity: EntityData): Thing {
    return this.byEntity.get(entity) as Thing;
  }

  named(id: string | undefined): Thing | undefined {
    const entity = this.byId.get(id);
    return entity && this.of(entity);
  }

  /** Where an effect can happen. A unit stands for all the ground that it can walk to. */
  placesFor({ on, at }: { on?: string; at?: Point }): Point[] {
    const host = this.byId.get(on);
    if (!host) return on === undefined && at ? [at] : [this.start, ...(at ? [at] : [])];
    if (!this.hosts.has(host)) return [host.at];
    return [host.at, ...(at ? [at] : []), ...(this.hosts.get(host) === undefined ? [] : [this.start])];
  }

  add(entity: EntityData, places: readonly Point[]): Thing {
    const { facts, ground } = this;
    const thing = { entity, places, isPresent: facts.create(), is: onDemand((_: Trait) => facts.create()) };
    this.byEntity.set(entity, thing);
    if (entity.kind === EXIT) this.exits.push(thing);
    thing.isPresent.whenProved(() => {
      if (entity.kind === EXIT && this.hasEscort) for (const at of places) ground.addExit(at);
      if (this.level.catalog.weapons.byKind.get(entity.kind)?.piercing) this.isReached(thing).implies(ground.isPierced);
      this.enlist(thing, {});
    });
    return thing;
  }

  /** Notes all that a unit brings to the level, with some stats laid over its own. */
  enlist(thing: Thing, changes: UnitStats): void {
    const { ground, facts } = this;
    const { catalog } = this.level;
    const { entity, is } = thing;
    const kind = catalog.units.byKind.get(entity.kind);
    if (!kind) return;
    const stat = <Key extends keyof UnitStats>(key: Key) => changes[key] ?? entity[key] ?? (kind as UnitStats)[key];
    const faction = factionNamed(
      catalog,
      changes.faction ?? changes.side ?? entity.faction ?? entity.side ?? kind.faction,
    );
    const isExposed = this.isExposed(thing);
    for (const cell of this.cellsOf(thing)) {
      // One who appears in a wall is pushed out, to either side.
      ground.open(cell);
      ground.air.admit(cell, faction);
      if (faction.side !== 'squad') continue;
      ground.squad.startAt(cell);
      ground.air.strike(cell);
    }
    const prove = (trait: Trait, holds: unknown) => holds && is(trait).prove();
    const walks = faction.side === 'squad' || stat('ai') !== 'off' || this.hosts.get(entity) !== undefined;
    prove('survivor', faction.side === 'squad');
    prove('noEnemy', faction.side !== 'enemy');
    prove('follower', stat('follows'));
    prove('walker', walks);
    prove('roamer', walks && (!stat('follows') || faction.side !== 'neutral' || entity.patrol?.length));
    prove('monster', stat('deck'));
    // It bleeds.
    prove(
      'hurt',
      stat('wounds')?.some(({ zone }) => zone === 'torso'),
    );
    if (stat('deck') || changes.ai) facts.allOf([is('monster'), is('walker'), isExposed]).implies(ground.isTrampled);
    const guns = [stat('weapon'), stat('sidearm') ?? DEFAULT_SIDEARM];
    if (guns.some((gun) => catalog.weapons.byKind.get(gun ?? '')?.piercing)) isExposed.implies(ground.isPierced);
    if (faction.side !== 'enemy') return;
    this.hasEnemy.prove();
    isExposed.implies(this.hasExposedEnemy);
  }

  /** It is in a room with the squad, a fight or an explosion. */
  readonly isExposed = onDemand((thing: Thing) => this.somewhere(thing, (cell) => this.ground.air.isUnderFire(cell)));

  readonly isHurt = onDemand((thing: Thing) => this.facts.anyOf([this.isExposed(thing), thing.is('hurt')]));

  /** A pickup can be taken, or an exit stood at. */
  readonly isReached = onDemand(({ entity: { kind }, places, isPresent }: Thing) => {
    const isWeapon = this.level.catalog.weapons.byKind.has(kind);
    const reach = kind === EXIT ? PICKUPS.exitReach : isWeapon ? PICKUPS.useReach : PICKUPS.reach;
    const isTouched = this.facts.anyOf(places.map((at) => this.ground.isTouched(at, reach - this.leastRadius)));
    return this.facts.allOf([isPresent, isTouched]);
  });

  readonly hasJoined = onDemand((thing: Thing) =>
    this.facts.anyOf([thing.is('survivor'), this.facts.allOf([thing.is('follower'), this.isExposed(thing)])]),
  );

  /** It can come near enough to an exit for an `escort`. A follower stays where it is until it is found. */
  readonly isDelivered = onDemand((thing: Thing) => {
    const { facts, ground } = this;
    const leaves = facts.anyOf([thing.is('roamer'), this.isExposed(thing)]);
    const hasWay = this.somewhere(thing, (cell) => ground.toExit.reaches(cell));
    return facts.anyOf([this.somewhere(thing, ground.isBesideExit), facts.allOf([thing.is('walker'), leaves, hasWay])]);
  });

  /** It is there, and where it can walk is in `ground.walkers`. */
  readonly setsOut = onDemand((thing: Thing) => {
    thing.isPresent.whenProved(() => {
      for (const cell of this.cellsOf(thing)) {
        this.ground.open(cell);
        this.ground.walkers.startAt(cell);
      }
    });
    return thing.isPresent;
  });

  private cellsOf({ places }: Thing): number[] {
    return places.map((at) => this.ground.cellAt(at));
  }

  private somewhere(thing: Thing, factAt: (cell: number) => Fact): Fact {
    const there = this.facts.anyOf(this.cellsOf(thing).map(factAt));
    return thing.isPresent.holds ? there : this.facts.allOf([thing.isPresent, there]);
  }

  private placesOf(entity: EntityData): Point[] {
    const places = this.placesFor({ on: this.hosts.get(entity), at: entity.at });
    const radius = entity.radius ?? this.level.catalog.units.byKind.get(entity.kind)?.radius ?? 0;
    // One that is too wide for its place is moved to the nearest with room, which may be past a wall.
    return radius > 0.5 && !fits(this.ground.map, entity.at, radius) ? [...places, this.start] : places;
  }
}
