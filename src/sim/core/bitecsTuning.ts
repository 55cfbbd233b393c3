// What makes bitECS quick enough for thousands of entities, and for hundreds of bullets a tick. All of it reaches into
// bitECS's own tables, which is why its version is pinned.
import {
  $internal,
  type InternalWorld,
  type Query,
  type QueryTerm,
  registerQuery,
  type World,
  type WorldContext,
} from 'bitecs';

type SparseSet = Query['toRemove'];

/** Keeps `sparse` a plain array. Left to bitECS, a first id in the thousands turns it into a hash table. */
function keepPacked(set: SparseSet): void {
  const { sparse, add } = set;
  const dense = set.dense as number[];
  set.has = (eid) => eid < sparse.length && sparse[eid] < dense.length && dense[sparse[eid]] === eid;
  set.add = (eid) => {
    while (sparse.length <= eid) sparse.push(0);
    add(eid);
  };
  set.reset = () => {
    dense.length = 0;
  };
}

/** bitECS keeps a set of components for each entity, but reads it only for relations, which the game does not use. */
export function dropComponentSets(tables: WorldContext): void {
  const ignore = () => {};
  const unread = { add: ignore, delete: ignore };
  Object.assign(tables, { entityComponents: { get: () => unread, set: ignore, delete: ignore } });
}

/**
 * Registers a query, and has `onChange` called whenever an entity joins or leaves it. Given its `matches`, bitECS does
 * not try every entity against it.
 */
export function watchQuery(ecs: World, terms: QueryTerm[], matches: Int32Array | null, onChange: () => void): Query {
  const tables = (ecs as InternalWorld)[$internal];
  const { aliveCount } = tables.entityIndex;
  if (matches) tables.entityIndex.aliveCount = 0;
  const query = registerQuery(ecs, terms);
  tables.entityIndex.aliveCount = aliveCount;
  if (matches) fill(query, matches);
  keepPacked(query);
  keepPacked(query.toRemove);
  // Its own `notify` copies the list of observers on each call.
  query.addObservable.notify = query.removeObservable.notify = onChange;
  // It tries each new entity against the queries with a `Not`, but all of ours also ask for some component.
  tables.notQueries.delete(query);
  return query;
}

/** Fills an empty set in one go. */
export function fill({ dense, sparse }: Pick<SparseSet, 'dense' | 'sparse'>, ids: Int32Array): void {
  let highest = 0;
  for (let place = 0; place < ids.length; place++) highest = Math.max(highest, ids[place]);
  (dense as number[]).length = ids.length;
  sparse.length = highest + 1;
  for (let place = 0; place < ids.length; place++) {
    dense[place] = ids[place];
    sparse[ids[place]] = place;
  }
}
