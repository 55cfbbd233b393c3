// All that can come about in a level, as keys, switches and triggers open the way. Whatever is in doubt counts as
// possible, so what is left over is certain never to happen.
import { PICKUPS } from '../../content/rules.ts';
import type { Point } from '../../content/vocabulary.ts';
import { type AnyEffect, actionsOf, conditionsIn, type EffectOf, effectsIn } from '../actions.ts';
import { type CheckedLevel, isPickup, sideOf } from '../checks/checkedLevel.ts';
import type { Condition, SimpleCondition, Trigger } from '../schema.ts';
import type { TileGrid } from '../tileGrid.ts';
import { type Fact, Facts, onDemand } from './facts.ts';
import { Ground } from './ground.ts';
import { type Thing, Things } from './things.ts';
import { Variables } from './variables.ts';

/** Whether it stays true once it is, so that `repeat` adds nothing. */
function isLasting(when: Condition): boolean {
  if ('all' in when) return when.all.every(isLasting);
  return 'any' in when ? when.any.every(isLasting) : 'seconds' in when || 'collect' in when;
}

export class Reach {
  readonly facts = new Facts();
  readonly ground: Ground;
  readonly things: Things;
  readonly variables: Variables;
  /** A `win` effect can happen. */
  readonly isWon = this.facts.create();
  readonly isRevealed = onDemand((_id: string) => this.facts.create());

  /** Facts that are asked for later are right after another `facts.settle()`. */
  constructor(
    readonly level: CheckedLevel,
    map: TileGrid,
  ) {
    const { file, placed } = level;
    const { facts } = this;
    const goals = [...conditionsIn(file), ...(file.objectives ?? [])].filter((goal) => 'variable' in goal);
    this.ground = new Ground(level, map, facts);
    this.things = new Things(level, this.ground, facts);
    this.variables = new Variables(goals, facts);
    for (const entity of placed) this.bringIn(this.things.of(entity), 1);
    // Most of a level is open from the start, and what is known to hold need not be waited for.
    facts.settle();

    this.addWaves();
    for (const { at, key } of file.locks ?? []) {
      const cell = map.cellAt(at);
      if (key !== undefined && cell !== undefined && this.ground.map.kinds[cell] !== map.kinds[cell])
        this.isTaken(key).whenProved(() => this.ground.open(cell));
    }
    for (const trigger of file.triggers ?? [])
      this.fires(trigger).whenProved(() =>
        this.perform(trigger.do, trigger.repeat && !isLasting(trigger.when) ? Infinity : 1),
      );
    // When a weapon, a grenade, a card, a cloud or a status acts cannot be told.
    const ofItems = Object.values(file.content?.items ?? {}).flatMap(({ effects = [] }) => effects);
    const told = new Set<AnyEffect>([...actionsOf(file), ...ofItems]);
    this.perform(
      effectsIn(file).filter((effect) => !told.has(effect)),
      Infinity,
    );
    facts.settle();
  }

  readonly fires = onDemand(({ when }: Trigger) => this.holds(when, true));

  /** Whether a condition can be true, or with `wanted` false, whether it can be false. */
  holds(when: Condition, wanted: boolean): Fact {
    const { facts } = this;
    if ('not' in when) return this.holds(when.not, !wanted);
    if (!('all' in when || 'any' in when)) return wanted ? this.happens(when) : facts.always;
    if (wanted && this.needsTwoSwitches(when)) return facts.create();
    const parts = ('all' in when ? when.all : when.any).map((part) => this.holds(part, wanted));
    return 'all' in when === wanted ? facts.allOf(parts) : facts.anyOf(parts);
  }

  /** Each is true only for the moment of its press. */
  needsTwoSwitches(when: Condition): boolean {
    const parts = 'all' in when ? when.all : [];
    return new Set(parts.flatMap((part) => ('use' in part ? this.ground.cellAt(part.use) : []))).size > 1;
  }

  readonly happens = onDemand((when: SimpleCondition): Fact => {
    const { facts, ground, things } = this;
    if ('seconds' in when) return facts.always;
    if ('variable' in when) return this.variables.reaches(when);
    if ('collect' in when) return this.isTaken(when.collect);
    if ('joined' in when) return this.about(when.joined, things.hasJoined);
    if ('spotted' in when)
      return when.spotted === true ? things.hasExposedEnemy : this.about(when.spotted, things.isExposed);
    if ('use' in when)
      return ground.isTouched(ground.map.centerOf(ground.cellAt(when.use)), PICKUPS.switchReach - things.leastRadius);
    if (!('enter' in when)) return this.about('down' in when ? when.down : when.unit, things.isHurt);
    const area = ground.areaOf(when.enter);
    if (when.unit === undefined) return ground.squad.reachesArea(area);
    return this.about(when.unit, (unit) => facts.allOf([things.setsOut(unit), ground.walkers.reachesArea(area)]));
  });

  /** An id that names nothing has a warning of its own. */
  private about(id: string, factOf: (thing: Thing) => Fact): Fact {
    const thing = this.things.named(id);
    return thing ? factOf(thing) : this.facts.always;
  }

  private isTaken(id: string): Fact {
    const { things, facts } = this;
    return this.about(id, (thing) =>
      isPickup(this.level.catalog, thing.entity.kind) ? things.isReached(thing) : facts.always,
    );
  }

  private addWaves(): void {
    const { from = [], kinds = [], supplies = [] } = this.level.file.waves ?? {};
    for (const { kind } of kinds) this.bringIn(this.things.add({ kind, at: from[0] }, from), Infinity);
    for (const supply of supplies) this.bringIn(this.things.add(supply, [supply.at]), Infinity);
  }

  private bringIn(thing: Thing, times: number): void {
    if (thing.isPresent.holds) return;
    thing.isPresent.prove();
    const effects = this.level.catalog.items.byKind.get(thing.entity.kind)?.effects;
    if (effects?.length) this.things.isReached(thing).whenProved(() => this.perform(effects, times));
  }

  private spawn(effect: EffectOf<'spawn'>, times: number): void {
    const { spawn } = effect;
    if ('at' in spawn) return this.bringIn(this.things.of(spawn), times);
    // A survivor may appear where a grenade lands, on the far side of low cover.
    if (sideOf(this.level.catalog, spawn) === 'squad') this.ground.isTrampled.prove();
    this.bringIn(this.spawnedBy(effect), Infinity);
  }

  private readonly spawnedBy = onDemand((effect: EffectOf<'spawn'>) => {
    const places = this.things.placesFor(effect);
    return this.things.add({ kind: effect.spawn.kind, at: [...places[0]] }, places);
  });

  private harm(effect: AnyEffect & { on?: string; at?: Point }): void {
    const { ground, things } = this;
    const victim = things.named(effect.on);
    if (victim && ('damage' in effect || 'wound' in effect) && !('radius' in effect))
      victim.isPresent.implies(victim.is('hurt'));
    else for (const at of things.placesFor(effect)) ground.air.strike(ground.cellAt(at));
  }

  /** `times` is how often the effects can happen. */
  private perform(effects: readonly AnyEffect[], times: number): void {
    const { ground, things, variables } = this;
    for (const effect of effects) {
      if ('open' in effect) ground.open(ground.cellAt(effect.open));
      else if ('set' in effect) variables.set(effect.set, effect.to);
      else if ('add' in effect) variables.add(effect.add, (effect.by ?? 1) * times);
      else if ('reveal' in effect) this.isRevealed(effect.reveal).prove();
      else if ('win' in effect) this.isWon.prove();
      else if ('spawn' in effect) this.spawn(effect, times);
      else if ('change' in effect) {
        const unit = things.named(effect.change);
        unit?.isPresent.whenProved(() => things.enlist(unit, effect.to));
      } else if (
        'damage' in effect ||
        'wound' in effect ||
        'status' in effect ||
        'explode' in effect ||
        'cloud' in effect
      )
        this.harm(effect);
    }
  }
}
