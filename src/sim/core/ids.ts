import type { World } from '../world.ts';
import { memoize, query } from './entities.ts';

/** The ids that the outside knows entities by. A cache of `Identity`. */
export class Ids {
  private byEntity: (string | undefined)[];
  private entities: Map<string, number>;
  /** A game and its copy share both tables until either gains or loses an id. */
  private isShared = false;

  constructor(copyOf?: Ids) {
    this.byEntity = copyOf?.byEntity ?? [];
    this.entities = copyOf?.entities ?? new Map();
    if (copyOf) this.isShared = copyOf.isShared = true;
  }

  get size(): number {
    return this.entities.size;
  }

  of(eid: number): string | undefined {
    return this.byEntity[eid];
  }

  entity(id: string): number | undefined {
    return this.entities.get(id);
  }

  all(): string[] {
    return [...this.entities.keys()];
  }

  private own(): void {
    if (!this.isShared) return;
    [this.byEntity, this.entities, this.isShared] = [this.byEntity.slice(), new Map(this.entities), false];
  }

  add(eid: number, id: string): void {
    this.own();
    while (this.byEntity.length < eid) this.byEntity.push(undefined);
    this.byEntity[eid] = id;
    this.entities.set(id, eid);
  }

  delete(eid: number): void {
    this.own();
    this.entities.delete(this.byEntity[eid] ?? '');
    this.byEntity[eid] = undefined;
  }
}

export const templateOf = (world: World, eid: number) => world.templates[world.Identity.template[eid]];

function spell(world: World, eid: number): string {
  const { id, kind } = templateOf(world, eid);
  const suffix = world.Identity.suffix[eid];
  return suffix === 0 && id !== undefined ? id : `${id ?? kind}#${suffix}`;
}

/** An entity whose template has no id, or one that is taken, gets a number after it. */
export function assignId(world: World, eid: number): void {
  const isTaken = () => world.ids.entity(spell(world, eid)) !== undefined;
  if (templateOf(world, eid).id === undefined) world.Identity.suffix[eid] = ++world.serials.suffix;
  while (isTaken()) world.Identity.suffix[eid] = ++world.serials.suffix;
  world.ids.add(eid, spell(world, eid));
}

export function rebuildIds(world: World): void {
  for (const eid of query(world, [world.Identity])) world.ids.add(eid, spell(world, eid));
}

/** A query's entities in the order that they appeared, which for those that a level places is the level's own. */
export const inOrderOfAppearance = memoize(({ Identity }, entities) =>
  entities.toSorted((a, b) => Identity.order[a] - Identity.order[b]),
);
