// bitECS, which knows what entities there are and which components each has, and keeps each query's matches.
import * as bitecs from 'bitecs';
import { dropComponentSets, fill, watchQuery } from './bitecsTuning.ts';
import type { Saveable } from './saved.ts';

export interface Component {
  /** From 1, in the order declared. */
  readonly id: number;
  has(eid: number): boolean;
}

/** A component that an entity must have, or from `Not` one that it must lack. */
export type Term = Component | number;
export const Not = (component: Component): Term => -component.id;

/** A query's terms are the digits of its key. A number holds six of them. */
const KEY_BASE = 256;
const COMPONENTS_PER_MASK = 31;
const NO_MASKS: Int32Array = new Int32Array(1);
/** How an array by entity grows. */
export const GROWTH = 1.25;
export const LEAST_CAPACITY = 8;
const idOfTerm = (term: Term) => (typeof term === 'number' ? term : term.id);

interface CachedQuery {
  readonly termIds: readonly number[];
  /** Null in a copy, until one of its components is added or removed. Most queries go many ticks without that. */
  matches: bitecs.Query | null;
  /** Null once an entity has come or gone. */
  sorted: Int32Array | null;
}

/** What `hasComponent` does, less its map lookup: this is asked of every unit many times a tick. */
function has(this: Registered, eid: number): boolean {
  return (this.masks[eid] & this.bit) !== 0;
}

interface Registered extends Component {
  /** By entity: a bit for each of some components, this one's among them. */
  masks: Int32Array;
  readonly bit: number;
}

type SavedRegistry = { alive: number; ids: Int32Array; masks: Int32Array[] };

export class Registry implements Saveable<SavedRegistry> {
  private readonly ecs = bitecs.createWorld();
  /** bitECS's own serializer renumbers entities, and ids decide when a unit thinks. So a save reads its tables. */
  private readonly tables = (this.ecs as bitecs.InternalWorld)[bitecs.$internal];
  private readonly components: Registered[] = [];
  /** bitECS's masks are plain arrays. These take their place, at half the size. */
  private masks: Int32Array[] = [];
  private readonly queries = new Map<number, CachedQuery>();

  /** By a component's id: the queries of it that bitECS does not watch yet. */
  private readonly unwatched: CachedQuery[][] = [];

  constructor() {
    dropComponentSets(this.tables);
  }

  /** Makes a component of `fields`. */
  register<Fields extends object>(fields: Fields): Fields & Component {
    if (this.components.length + 1 >= KEY_BASE / 2) throw new RangeError('too many components: raise KEY_BASE');
    const { generationId, bitflag } = bitecs.registerComponent(this.ecs, fields);
    this.masks[generationId] ??= NO_MASKS;
    const component = Object.assign(fields, { id: this.components.length + 1, masks: NO_MASKS, bit: bitflag, has });
    this.components.push(component);
    return component;
  }

  addEntity(): number {
    const eid = bitecs.addEntity(this.ecs);
    if (eid < this.masks[0].length) return eid;
    const grown = this.masks.map(() => new Int32Array(Math.ceil(eid * GROWTH) + LEAST_CAPACITY));
    for (const [word, masks] of grown.entries()) masks.set(this.masks[word]);
    this.useMasks(grown);
    return eid;
  }

  private useMasks(masks: Int32Array[]): void {
    this.masks = masks;
    Object.assign(this.tables.entityMasks, masks);
    for (const component of this.components)
      component.masks = masks[Math.floor((component.id - 1) / COMPONENTS_PER_MASK)];
  }

  /** `components` are all that it has. */
  removeEntity(eid: number, components: readonly Component[]): void {
    for (const component of components) this.watchQueriesOf(component);
    bitecs.removeEntity(this.ecs, eid);
  }

  add(eid: number, component: Component): void {
    this.watchQueriesOf(component);
    bitecs.addComponent(this.ecs, eid, component);
  }

  remove(eid: number, component: Component): void {
    this.watchQueriesOf(component);
    bitecs.removeComponent(this.ecs, eid, component);
  }

  componentsOf(eid: number): Component[] {
    const found = [];
    const { masks } = this;
    for (let word = 0; word < masks.length; word++)
      for (let bits = masks[word][eid]; bits !== 0; bits &= bits - 1)
        found.push(this.components[word * COMPONENTS_PER_MASK + 31 - Math.clz32(bits & -bits)]);
    return found;
  }

  /** By id, since bitECS's own order depends on who queried when. It is the same array until the matches change. */
  query(terms: readonly Term[]): Int32Array {
    return this.sortedMatches(this.cached(terms));
  }

  count(terms: readonly Term[]): number {
    const { matches, sorted } = this.cached(terms);
    if (sorted || !matches) return sorted?.length ?? 0;
    bitecs.commitRemovals(this.ecs);
    return matches.dense.length;
  }

  /** Takes over the results of another's queries, so that none is run anew. */
  copyQueries(other: Registry): void {
    for (const [key, theirs] of other.queries) {
      const mine = { termIds: theirs.termIds, matches: null, sorted: other.sortedMatches(theirs) };
      this.queries.set(key, mine);
      for (const id of mine.termIds) this.unwatched[Math.abs(id)] = [...(this.unwatched[Math.abs(id)] ?? []), mine];
    }
  }

  /** `ids` holds the living and then the free, whose order decides which is reused next. */
  save(): SavedRegistry {
    const { aliveCount, dense } = this.tables.entityIndex;
    return { alive: aliveCount, ids: new Int32Array(dense), masks: this.masks };
  }

  /** Only into a registry that has had no entity. */
  load({ alive, ids, masks }: SavedRegistry): void {
    const { entityIndex } = this.tables;
    Object.assign(entityIndex, { aliveCount: alive, maxId: ids.length });
    fill(entityIndex, ids);
    this.useMasks(masks);
  }

  private cached(terms: readonly Term[]): CachedQuery {
    let key = 0;
    for (const term of terms) key = key * KEY_BASE + idOfTerm(term) + KEY_BASE / 2;
    return this.queries.get(key) ?? this.addQuery(key, terms.map(idOfTerm));
  }

  private addQuery(key: number, termIds: readonly number[]): CachedQuery {
    if (!Number.isSafeInteger(key)) throw new RangeError('a query can have six terms at most');
    if (termIds.every((id) => id < 0)) throw new RangeError('a query must ask for some component');
    const cached: CachedQuery = { termIds, matches: null, sorted: null };
    this.queries.set(key, cached);
    this.watch(cached);
    return cached;
  }

  private watchQueriesOf({ id }: Component): void {
    const queries = this.unwatched[id];
    if (queries?.length) for (const cached of queries.splice(0)) if (!cached.matches) this.watch(cached);
  }

  private watch(cached: CachedQuery): void {
    const terms = cached.termIds.map((id) => (id > 0 ? this.components[id - 1] : bitecs.Not(this.components[-id - 1])));
    cached.matches = watchQuery(this.ecs, terms, cached.sorted, () => {
      cached.sorted = null;
    });
  }

  private sortedMatches(cached: CachedQuery): Int32Array {
    if (cached.sorted) return cached.sorted;
    bitecs.commitRemovals(this.ecs);
    cached.sorted = new Int32Array(cached.matches?.dense ?? []).sort();
    return cached.sorted;
  }
}
