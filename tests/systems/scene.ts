// `infight/testing`, with a few more steps and a look at what it keeps to itself: cues, the frame and the world.
import { loadLevel } from '../../src/index.ts';
import { runSystem } from '../../src/sim/tick.ts';
import { levelOfDrawing } from '../../src/testing/drawing.ts';
import { Scene as PublicScene } from '../../src/testing/scene.ts';
import { sessionOf } from '../../src/testing/session.ts';

export const TOUGH = { hp: 100_000 };
export const NO_ARMOR = { head: 0, torso: 0, arms: 0, legs: 0 };
export const dummy = (stats = {}) => ({ kind: 'rifleman', ai: 'off', armor: NO_ARMOR, ...TOUGH, ...stats });
export const wounds = (zone, ...severities) => severities.map((severity) => ({ zone, severity }));
export const distance = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);

/** Level content with a `test-gun` that never misses. */
export const exactGun = (stats = {}) => ({
  weapons: {
    'test-gun': { extends: 'pistol', spread: 0, magazine: 5000, shotsPerSecond: 10, automatic: true, ...stats },
  },
});

/** Level fields that bring these entities in on the first tick, wherever they are and however they overlap. */
export const atOnce = (...entities) => ({
  triggers: [{ when: { seconds: 0 }, do: entities.map((spawn) => ({ spawn })) }],
});

/** An open room of this size, walls included, with characters put at `[column, row]`. */
export function room(width, height, marks = {}) {
  const inside = (x, y) => x > 0 && y > 0 && x < width - 1 && y < height - 1;
  const rows = Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => (inside(x, y) ? '.' : '#')),
  );
  for (const [mark, [x, y, across = 1, down = 1]] of Object.entries(marks))
    for (let row = y; row < y + down; row++) rows[row].fill(mark, x, x + across);
  return rows.map((row) => row.join('')).join('\n');
}

export class Scene extends PublicScene {
  constructor(document, seed = 1, drawnRows = undefined) {
    super(loadLevel(document), seed, drawnRows);
    this.game = sessionOf(this).game;
    this.world = this.game.world;
    this.frame = this.game.frame;
  }

  events() {
    return sessionOf(this).events;
  }

  /** Calls one of the simulation's own functions, with the clock still. */
  reachIn(act) {
    act(this.world);
    runSystem(this.world, 'neighborSystem');
    return this;
  }

  /** Holds a control for one tick. */
  press(button) {
    return this.control({ [button]: true })
      .ticks(1)
      .control({ [button]: false });
  }

  throwAt(aim, grenade) {
    return this.control({ aim, grenade }).press('throw').ticks(1);
  }

  eid(id) {
    return this.world.ids.entity(id);
  }

  /** With all that the panels know of it. */
  unit(id) {
    return { ...this.frame.detail(id), ...super.unit(id) };
  }

  at(id) {
    const eid = this.eid(id);
    return [this.world.Position.x[eid], this.world.Position.y[eid]];
  }

  /** Ticks from a status first coming on to its first going off. */
  lasted(unit, status) {
    return (
      this.first('status', { unit, status, on: false }).tick - this.first('status', { unit, status, on: true }).tick
    );
  }
}

export function scene(drawing, cast = {}, { seed = 1, ...fields } = {}) {
  const { document, height } = levelOfDrawing(drawing, cast, fields);
  return new Scene(document, seed, height);
}
