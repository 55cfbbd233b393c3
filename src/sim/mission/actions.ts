// What each kind of trigger action does. `level/actions.ts` has what it may do, for those who must know beforehand.
import { entryOf } from '../../content/catalog.ts';
import { TILE } from '../../content/tiles.ts';
import { type ActionKind, type ActionOf, kindOf } from '../../level/actions.ts';
import type { Action } from '../../level/schema.ts';
import { emit, idOf, NOBODY } from '../core/entities.ts';
import { tileOf } from '../core/math.ts';
import { detonate } from '../grenades/detonation.ts';
import { breakTile, openDoor } from '../space/terrain.ts';
import type { World } from '../world.ts';
import { spawn } from './spawning.ts';

const HANDLERS: { readonly [Kind in ActionKind]: (world: World, action: ActionOf<Kind>) => void } = {
  explode: (world, { explode, at }) => detonate(world, entryOf(world.catalog.grenades, explode), ...at, NOBODY),
  spawn(world, { spawn: entity }) {
    const eid = spawn(world, entity, entity.at);
    if (world.Unit.has(eid)) emit(world, { type: 'spawn', unit: idOf(world, eid) });
  },
  open(world, { open }) {
    const { tiles } = world;
    const [column, row] = open.map(tileOf);
    if (!tiles.contains(column, row) || tiles.stopsAt(column, row) === 0) return;
    (tiles.at(column, row) === TILE.door ? openDoor : breakTile)(world, tiles.indexOf(column, row));
  },
  message: (world, { message }) => emit(world, { type: 'message', text: message }),
  checkpoint: (world) => emit(world, { type: 'checkpoint' }),
};

export function perform(world: World, action: Action): void {
  (HANDLERS[kindOf(action)] as (world: World, action: Action) => void)(world, action);
}
