// Two physics engines doing nothing but move a riot's worth of circles among its walls.
import Rapier from '@dimforge/rapier2d-compat';
import Matter from 'matter-js';
import { PIXELS_PER_TILE, TICKS_PER_SECOND } from '../src/content/vocabulary.ts';
import type { Level } from '../src/level/schema.ts';
import { Dice } from '../src/sim/core/dice.ts';
import { UNIT_RADIUS } from './riotScene.ts';

export interface Stepper {
  /** Not timed. */
  prepare(): void;
  step(): void;
}

const SPEED = 4;
const TURN_EVERY = 60;

/** Walls as few rectangles, each `[centerX, centerY, width, height]`: runs along each row, joined downward. */
function mergedWalls({ grid }: Level): number[][] {
  const blocks: { left: number; top: number; width: number; height: number }[] = [];
  const open = new Map<string, (typeof blocks)[number]>();
  grid.forEach((row, top) => {
    for (const { index: left, 0: run } of row.matchAll(/#+/g)) {
      const above = open.get(`${left} ${run.length}`);
      if (above && above.top + above.height === top) above.height++;
      else open.set(`${left} ${run.length}`, blocks[blocks.push({ left, top, width: run.length, height: 1 }) - 1]);
    }
  });
  const [columns, rows] = [grid[0].length, grid.length];
  blocks.push({ left: -1, top: -1, width: columns + 2, height: 1 });
  for (const left of [-1, columns]) blocks.push({ left, top: 0, width: 1, height: rows });
  return blocks.map(({ left, top, width, height }) => [left + (width - 1) / 2, top + (height - 1) / 2, width, height]);
}

/** Each second, every circle takes a new heading at a walk, each on its own beat. */
function wander(count: number, setVelocity: (index: number, x: number, y: number) => void): () => void {
  const dice = new Dice(1);
  let tick = 0;
  return () => {
    for (let index = tick++ % TURN_EVERY; index < count; index += TURN_EVERY) {
      const angle = dice.between(0, 2 * Math.PI);
      setVelocity(index, Math.cos(angle) * SPEED, Math.sin(angle) * SPEED);
    }
  };
}

export function matterPeer(level: Level): Stepper {
  const { Bodies, Body, Composite, Engine } = Matter;
  const engine = Engine.create({ gravity: { x: 0, y: 0 } });
  const px = (tiles: number) => tiles * PIXELS_PER_TILE;
  const slick = { friction: 0, frictionAir: 0, frictionStatic: 0, inertia: Infinity };
  const circles = level.entities.slice(1).map(({ at }) => Bodies.circle(px(at[0]), px(at[1]), px(UNIT_RADIUS), slick));
  const walls = mergedWalls(level).map(([x, y, width, height]) =>
    Bodies.rectangle(px(x), px(y), px(width), px(height), { isStatic: true }),
  );
  Composite.add(engine.world, [...walls, ...circles]);
  return {
    prepare: wander(circles.length, (index, x, y) =>
      Body.setVelocity(circles[index], { x: px(x) / TICKS_PER_SECOND, y: px(y) / TICKS_PER_SECOND }),
    ),
    step: () => Engine.update(engine, 1000 / TICKS_PER_SECOND),
  };
}

export const loadRapier = (): Promise<void> => Rapier.init();

export function rapierPeer(level: Level): Stepper {
  const { ColliderDesc, RigidBodyDesc } = Rapier;
  const world = new Rapier.World({ x: 0, y: 0 });
  for (const [x, y, width, height] of mergedWalls(level))
    world.createCollider(ColliderDesc.cuboid(width / 2, height / 2).setTranslation(x, y));
  const circles = level.entities.slice(1).map(({ at }) => {
    const body = world.createRigidBody(RigidBodyDesc.dynamic().setTranslation(at[0], at[1]).lockRotations());
    world.createCollider(ColliderDesc.ball(UNIT_RADIUS).setFriction(0), body);
    return body;
  });
  return {
    prepare: wander(circles.length, (index, x, y) => circles[index].setLinvel({ x, y }, true)),
    step: () => world.step(),
  };
}
