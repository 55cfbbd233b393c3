// Why something cannot come about, as a chain: the exit is behind a door, which needs a key, which is behind…
import { CIVILIANS } from '../../content/rules.ts';
import { TILE } from '../../content/tiles.ts';
import type { Point } from '../../content/vocabulary.ts';
import { type AnyEffect, effectsIn, variablesWrittenBy } from '../actions.ts';
import { cellsOpenedIn, labelOf } from '../checks/checkedLevel.ts';
import type { Condition, SimpleCondition, Trigger } from '../schema.ts';
import { quote, showPoint, suggest } from '../text/words.ts';
import { isPassable } from '../tileGrid.ts';
import { onDemand } from './facts.ts';
import { type Area, neighborsOf } from './flood.ts';
import { findObstacles } from './obstacles.ts';
import type { Reach } from './reach.ts';
import type { Thing } from './things.ts';

/** The rest of a sentence about a hitch. It ends in the name of the next, if there is one. */
export interface Cause {
  readonly words: string | (() => string);
  readonly next?: Hitch;
  /** Set if it is a slip that has a warning of its own. */
  readonly isKnown?: boolean;
}

/** Something that is needed and cannot be had. */
export interface Hitch {
  readonly name: string;
  readonly at?: Point;
  readonly cause: () => Cause;
}

type Way = 'walking' | 'fire';

/** How many cells along each side of an area are looked at, to name what is in the way. */
const SAMPLES = 6;
const TILE_NAMES: Readonly<Record<number, string>> = { [TILE.cover]: 'low cover', [TILE.lockedDoor]: 'locked door' };

const nameOf = ({ entity, places: [at] }: Thing) => `${labelOf(entity)} at ${showPoint(at)}`;

export class Hitches {
  private readonly numbers: ReadonlyMap<Trigger, number>;
  private readonly written: ReadonlySet<string>;
  private readonly gates: Set<number>;
  /** By what an effect that never happens would do: the first trigger, key or item that it belongs to. */
  private readonly sources = new Map<string | object, Hitch>();

  constructor(private readonly reach: Reach) {
    const { level, ground, things } = reach;
    const { triggers = [], locks = [] } = level.file;
    this.numbers = new Map(triggers.map((trigger, index) => [trigger, index + 1]));
    this.written = variablesWrittenBy(effectsIn(level.file));
    this.gates = cellsOpenedIn(level.file, ground.map);
    for (const { at, key } of locks) {
      const [cell, thing] = [ground.map.cellAt(at), things.named(key)];
      if (cell === undefined || ground.map.kinds[cell] !== TILE.lockedDoor) continue;
      this.gates.add(cell);
      if (thing) this.sources.set(`key ${cell}`, this.outOfReach(thing));
    }
    for (const trigger of triggers)
      if (!reach.fires(trigger).holds) this.noteSource(trigger.do, this.ofTrigger(trigger));
    const noted = new Set<string>();
    for (const thing of things.written) {
      const { kind } = thing.entity;
      const effects = level.catalog.items.byKind.get(kind)?.effects;
      if (!effects?.length || noted.has(kind) || (thing.isPresent.holds && things.isReached(thing).holds)) continue;
      noted.add(kind);
      this.noteSource(effects, this.outOfReach(thing));
    }
  }

  /** The trigger or item whose `win` never happens. */
  get ofWin(): Hitch | undefined {
    return this.sources.get('win');
  }

  readonly outOfReach = this.ofThings((thing) => this.behind(this.cellsOf(thing), 'walking'));

  readonly outOfFire = this.ofThings((thing) => this.behind(this.cellsOf(thing), 'fire'));

  readonly undelivered = this.ofThings((thing) => {
    const { ground, things } = this.reach;
    if (!thing.is('walker').holds)
      return { words: `has "ai": "off", so it never walks, and no exit is within ${CIVILIANS.exitReach} tiles` };
    if (!this.cellsOf(thing).some((cell) => ground.squad.has(cell))) return this.behind(this.cellsOf(thing), 'walking');
    const exit = things.exits.find((one) => !one.isPresent.holds || !ground.squad.has(this.cellsOf(one)[0]));
    return exit ? { words: 'must get to', next: this.outOfReach(exit) } : { words: 'has no way to an exit' };
  });

  readonly ofTrigger = onDemand(
    (trigger: Trigger): Hitch => ({
      name: `trigger ${this.numbers.get(trigger)}`,
      cause: () => this.causeIn(trigger.when, true) ?? { words: 'never fires' },
    }),
  );

  readonly ofTile = onDemand((cell: number): Hitch => {
    const { map } = this.reach.ground;
    const at = map.centerOf(cell);
    const cause = (): Cause => {
      const [key, opener] = [this.sources.get(`key ${cell}`), this.sources.get(`open ${cell}`)];
      if (key) return { words: 'needs', next: key };
      if (opener) return { words: 'is opened by', next: opener };
      return { words: map.kinds[cell] === TILE.lockedDoor ? 'has no key, and nothing opens it' : 'nothing opens' };
    };
    return { name: `the ${TILE_NAMES[map.kinds[cell]] ?? 'wall'} at ${showPoint(at)}`, at, cause };
  });

  ofVariable({ variable, atLeast = 1 }: { variable: string; atLeast?: number }): Hitch {
    const cause = (): Cause => {
      const fix = () => suggest(variable, this.written) || '; give some trigger a "set" or an "add" for it';
      if (!this.written.has(variable)) return { words: () => `is changed by nothing${fix()}`, isKnown: true };
      const words = `must reach ${atLeast} but stops at ${Number(this.reach.variables.most(variable).toFixed(6))}`;
      const next = this.sources.get(`raise ${variable}`);
      return next ? { words: `${words} without`, next } : { words };
    };
    return { name: `the variable ${quote(variable)}`, cause };
  }

  ofHidden(id: string): Hitch {
    const cause = (): Cause => {
      const next = this.sources.get(`reveal ${id}`);
      return next
        ? { words: 'is revealed by', next }
        : { words: 'is revealed only by an item that is not in the level' };
    };
    return { name: `the hidden objective ${quote(id)}`, cause };
  }

  private noteSource(effects: readonly AnyEffect[], source: Hitch): void {
    const keyOf = (effect: AnyEffect) => {
      if ('open' in effect) return `open ${this.reach.ground.cellAt(effect.open)}`;
      if ('set' in effect && effect.to > 0) return `raise ${effect.set}`;
      if ('add' in effect && (effect.by ?? 1) > 0) return `raise ${effect.add}`;
      if ('reveal' in effect) return `reveal ${effect.reveal}`;
      return 'spawn' in effect ? effect.spawn : 'win' in effect ? 'win' : undefined;
    };
    for (const key of effects.map(keyOf)) if (key && !this.sources.has(key)) this.sources.set(key, source);
  }

  private ofThings(causeOf: (thing: Thing) => Cause): (thing: Thing) => Hitch {
    return onDemand((thing: Thing) => ({
      name: nameOf(thing),
      at: thing.places[0],
      cause: () =>
        thing.isPresent.holds ? causeOf(thing) : { words: 'comes from', next: this.sources.get(thing.entity) },
    }));
  }

  private cellsOf({ places }: Thing): number[] {
    return places.map((at) => this.reach.ground.cellAt(at));
  }

  private isClear(cell: number, way: Way): boolean {
    const { map, air } = this.reach.ground;
    return way === 'fire' ? air.isOpen(cell) : isPassable(map.kinds[cell]);
  }

  private readonly obstacles = onDemand((way: Way) =>
    findObstacles(this.reach.ground, (cell) => this.isClear(cell, way), this.gates),
  );

  /** What keeps the squad from all of some cells. */
  private behind(cells: readonly number[], way: Way): Cause {
    const obstacles = this.obstacles(way);
    const cell = cells.find((one) => this.gates.has(obstacles[one])) ?? cells.find((one) => this.isClear(one, way));
    if (cell !== undefined && obstacles[cell] !== 0)
      return { words: way === 'fire' ? 'is safe from fire behind' : 'is behind', next: this.ofTile(obstacles[cell]) };
    const isOnCover = this.reach.ground.map.kinds[cells[0]] === TILE.cover;
    return { words: `is ${isOnCover ? 'on low cover' : 'inside walls'}, out of a survivor's reach; move it` };
  }

  private samplesOf([left, top, right, bottom]: Area): number[] {
    const along = (from: number, to: number) => {
      const count = Math.min(SAMPLES, to - from);
      return Array.from({ length: count }, (_, index) => from + Math.floor(((index + 0.5) * (to - from)) / count));
    };
    return along(top, bottom).flatMap((row) =>
      along(left, right).map((column) => this.reach.ground.map.indexOf(column, row)),
    );
  }

  /** Undefined if a condition can be as it is wanted. */
  private causeIn(when: Condition, wanted: boolean): Cause | undefined {
    if ('not' in when) return this.causeIn(when.not, !wanted);
    if (!('all' in when || 'any' in when))
      return wanted && !this.reach.happens(when).holds ? this.causeOf(when) : undefined;
    if (wanted && this.reach.needsTwoSwitches(when))
      return { words: 'needs two switches at the same moment; have each "add" to a variable instead' };
    const causes = ('all' in when ? when.all : when.any).map((part) => this.causeIn(part, wanted));
    return 'all' in when === wanted || causes.every(Boolean) ? causes.find(Boolean) : undefined;
  }

  private causeOf(when: SimpleCondition): Cause | undefined {
    const { ground, things } = this.reach;
    // A condition with an unknown id counts as possible, so none gets here.
    const named = (id: string) => things.named(id) as Thing;
    const place = (what: string, at: Point, cells: number[]): Hitch => ({
      name: `the ${what} at ${showPoint(at)}`,
      at,
      cause: () => this.behind(cells, 'walking'),
    });
    if ('seconds' in when) return undefined;
    if ('variable' in when) return { words: 'waits for', next: this.ofVariable(when) };
    if ('collect' in when) return { words: 'needs', next: this.outOfReach(named(when.collect)) };
    if ('down' in when) return { words: 'waits for the fall of', next: this.outOfFire(named(when.down)) };
    if ('spotted' in when) {
      if (when.spotted === true) return { words: 'waits for an enemy to see the squad, and none can' };
      return { words: 'waits for the squad to be seen by', next: this.outOfFire(named(when.spotted)) };
    }
    if ('joined' in when) {
      const unit = named(when.joined);
      if (unit.is('follower').holds || !unit.isPresent.holds)
        return { words: 'waits for', next: this.outOfReach(unit) };
      return { words: `waits for ${nameOf(unit)} to join; give it "follows": true` };
    }
    if ('use' in when) {
      const cell = ground.cellAt(when.use);
      return { words: 'needs', next: place('switch', when.use, [cell, ...neighborsOf(ground.map, cell)]) };
    }
    if (!('enter' in when)) return { words: 'waits for harm to', next: this.outOfFire(named(when.unit)) };
    const area = ground.areaOf(when.enter);
    const next = place('area', [area[0], area[1]], this.samplesOf(area));
    if (when.unit === undefined) return { words: 'waits for a survivor in', next };
    const unit = named(when.unit);
    if (!unit.isPresent.holds) return { words: 'waits for', next: this.outOfReach(unit) };
    return { words: `waits for ${nameOf(unit)}, which has no way into ${next.name}` };
  }
}
