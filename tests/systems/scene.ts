// Tells a test as a short story: a drawn grid, a few units, what happens, and what must be true.
import { formatProblem } from '../../src/level/problems.ts';
import { readLevel } from '../../src/level/readLevel.ts';
import { Game } from '../../src/sim/game.ts';
import { perform } from '../../src/sim/mission/triggers.ts';
import { neighborSystem } from '../../src/sim/space/neighbors.ts';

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

export class Scene {
  events = [];

  constructor(document, seed = 1) {
    const { level, problems } = readLevel(JSON.stringify(document));
    if (!level) throw new Error(problems.map(formatProblem).join('\n'));
    this.game = new Game(level, seed);
    this.world = this.game.world;
    this.frame = this.game.frame;
  }

  control(change) {
    this.game.control(change);
    return this;
  }

  ticks(count, afterEach = () => {}) {
    for (let tick = 0; tick < count; tick++) {
      this.events.push(...this.game.step());
      afterEach(this);
    }
    return this;
  }

  seconds(count, afterEach = undefined) {
    return this.ticks(Math.round(count * 60), afterEach);
  }

  until(holds, seconds = 30) {
    for (let tick = 0; !holds(this); tick++) {
      if (tick > seconds * 60) throw new Error(`Never came true in ${seconds} s: ${holds}`);
      this.ticks(1);
    }
    return this;
  }

  /** Runs until there is a new event like this. */
  untilEvent(type, fields = {}, seconds = 30) {
    const before = this.all(type, fields).length;
    return this.until(() => this.all(type, fields).length > before, seconds);
  }

  /** Runs one system alone, and leaves the clock where it is. */
  run(system) {
    system(this.world);
    this.events.push(...this.world.events.splice(0));
    return this;
  }

  /** Does what a trigger can do, at once. */
  perform(action) {
    return this.run((world) => perform(world, action)).run(neighborSystem);
  }

  explode(grenade, at) {
    return this.perform({ explode: grenade, at });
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

  /** The next dice that the rules roll show these faces. */
  loadDice(...faces) {
    const { dice } = this.world;
    const fair = Object.getPrototypeOf(dice).roll.bind(dice);
    dice.roll = (sides) => faces.shift() ?? fair(sides);
    return this;
  }

  eid(id) {
    return this.world.byId.get(id);
  }

  /** The unit in detail, with `at`, and only the statuses that are on. */
  unit(id) {
    const detail = this.frame.detail(id);
    const statuses = Object.fromEntries(Object.entries(detail.statuses).filter(([, ticks]) => ticks > 0));
    return { ...detail, at: [detail.x, detail.y], statuses };
  }

  at(id) {
    const eid = this.eid(id);
    return [this.world.Position.x[eid], this.world.Position.y[eid]];
  }

  all(type, fields = {}) {
    const wanted = Object.entries(fields);
    return this.events.filter((event) => event.type === type && wanted.every(([key, value]) => event[key] === value));
  }

  first(type, fields = {}) {
    const [event] = this.all(type, fields);
    if (!event) throw new Error(`No ${type} event like ${JSON.stringify(fields)}`);
    return event;
  }

  /** Ticks from a status first coming on to its first going off. */
  lasted(unit, status) {
    return (
      this.first('status', { unit, status, on: false }).tick - this.first('status', { unit, status, on: true }).tick
    );
  }
}

/**
 * Each character of `cast` stands for an entity with that character as its id. `@` is the survivor, and needs no entry;
 * without one in the drawing, it waits out of earshot in a sealed cell.
 */
export function scene(drawing, cast = {}, { seed = 1, ...rest } = {}) {
  const rows = drawing
    .trim()
    .split('\n')
    .map((row) => row.trim());
  if (!drawing.includes('@')) rows.push(...Array(30).fill('#'), '#@#');
  const entities = [];
  const grid = rows.map((row, y) =>
    row.replace(/[^.#+x%=~]/g, (id, x) => {
      const entry = typeof cast[id] === 'string' ? { kind: cast[id] } : cast[id];
      const entity = { kind: 'player', id, at: [x, y], ...entry };
      entities.splice(id === '@' ? 0 : entities.length, 0, entity);
      return '.';
    }),
  );
  return new Scene({ grid, entities, objectives: [], ...rest }, seed);
}
