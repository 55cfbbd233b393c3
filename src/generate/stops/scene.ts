// What a stop is made to, and the ground that its task is set on.
import type { MissionKind } from '../../content/expedition/rules.ts';
import type { Theme } from '../../content/vocabulary.ts';
import type { EntityData, Level, Trigger } from '../../level/schema.ts';
import { centerOf, facingFrom, type Tile } from '../boxes.ts';
import type { Space } from '../floorPlan.ts';
import type { Orders } from '../posting.ts';
import type { Site } from '../site.ts';
import type { Role } from './layouts.ts';

/** A unit that has yet to be given a place. */
export type Unplaced = Omit<EntityData, 'at'> & { readonly id: string; readonly name: string };

export interface StopOrder extends Orders {
  readonly seed: number;
  readonly kind: MissionKind;
  readonly name: string;
  readonly theme: Theme;
  readonly squad: readonly Unplaced[];
  /** Whom a rescue is for. */
  readonly captive?: Unplaced;
  /** They stand in the field, and must be downed. */
  readonly monsters: readonly Unplaced[];
}

export interface Scene extends StopOrder {
  readonly site: Site;
  /** From the start to the deepest. */
  readonly spaces: readonly Space[];
  all(role: Role): Space[];
}

export type Task = Pick<Level, 'briefing' | 'objectives'> & Partial<Pick<Level, 'triggers' | 'locks' | 'factions'>>;

/** Enemies who come in at one space, and walk to a place and back. */
export function party({ site, force, strength }: Scene, size: number, from: Space, to: Tile): Trigger['do'] {
  return Array.from({ length: Math.max(1, Math.round(size * strength)) }, () => {
    const at = site.anywhere(from);
    const facing = facingFrom(at, to);
    return { spawn: site.named({ kind: site.dice.pick(force.kinds), at, facing, patrol: [to, at] }) };
  });
}

/** The quarter of a space that is farthest from another. */
export function farSide(space: Space, from: Space): Space {
  const [[x, y], [fromX, fromY]] = [centerOf(space), centerOf(from)];
  const [width, height] = [Math.max(3, space.width >> 2), Math.max(3, space.height >> 2)];
  return Math.abs(x - fromX) > Math.abs(y - fromY)
    ? { ...space, width, x: x > fromX ? space.x + space.width - width : space.x }
    : { ...space, height, y: y > fromY ? space.y + space.height - height : space.y };
}
