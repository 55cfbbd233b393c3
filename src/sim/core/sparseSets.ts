// bitECS keeps its entities, and each query's, in sparse sets. These make them quicker at thousands of entities.
import type { Query } from 'bitecs';

type SparseSet = Query['toRemove'];

/** Keeps `sparse` a plain array. Left to bitECS, a first id in the thousands turns it into a hash table. */
export function keepPacked(set: SparseSet): void {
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
