// An object's custom properties, as the stats of an entity.
import type { Catalog } from '../../content/catalog.ts';
import { TILE } from '../../content/tiles.ts';
import { ownerOfIdleField } from '../checks/cast.ts';
import { loadoutFaults } from '../checks/kinds.ts';
import type { Message } from '../report.ts';
import { type EntityData, entitySchema } from '../schema.ts';
import { inside, isObject, type Json, type JsonObject, ROOT } from '../text/json.ts';
import { parse } from '../text/parse.ts';
import { fold, quote } from '../text/words.ts';
import type { Context } from '../tidy/context.ts';
import type { KindNames } from '../tidy/kindNames.ts';
import { tidy } from '../tidy/tidy.ts';
import type { TileGrid } from '../tileGrid.ts';
import type { ImportContext, MapObject } from './rawMap.ts';

type Stats = Omit<EntityData, 'kind' | 'at'>;

/** For `ImportContext.spend`. */
const CHARACTERS_PER_STEP = 8;

const { kind: _kind, at: _at, ...STAT_SCHEMAS } = entitySchema.shape;
const STATS = new Map((Object.keys(STAT_SCHEMAS) as (keyof Stats)[]).map((stat) => [fold(stat), stat]));

/** Map editors' properties hold few lists or objects, so those are typed as JSON text, or as `armor.torso`. */
function valueFor(stat: keyof Stats, part: string | undefined, typed: Json): Json {
  const isJson = stat !== 'name' && stat !== 'id' && typeof typed === 'string' && /^\s*[[{]/.test(typed);
  const value = isJson ? (parse(typed).value ?? typed) : typed;
  return part === undefined ? value : { [part]: value };
}

/** A report that keeps only the first problem. */
export function faultCatcher(): Context['report'] & { fault(): string | undefined } {
  let first: Message | undefined;
  const note = (_place: unknown, message: Message) => {
    first ??= message;
  };
  const fault = () => (typeof first === 'function' ? first() : first);
  return { error: note, warn: note, trace: (value) => value, hasGivenUp: false, fault };
}

export class StatReader {
  private readonly warned = new Set<string>();
  private readonly ids = new Set<string>();
  private readonly context: ImportContext;
  private readonly catalog: Catalog;
  private readonly kinds: KindNames;
  private readonly map: TileGrid;

  constructor(context: ImportContext, catalog: Catalog, kinds: KindNames, map: TileGrid) {
    this.context = context;
    this.catalog = catalog;
    this.kinds = kinds;
    this.map = map;
    for (const id of context.script?.ids ?? []) this.ids.add(id);
  }

  /** Whatever does not fit is dropped, with a warning. */
  statsOf(object: MapObject, kind: string): Stats {
    const stats: JsonObject = {};
    for (const [name, typed] of new Map(object.properties.flatMap((properties) => [...properties]))) {
      this.context.spend(1 + JSON.stringify(typed).length / CHARACTERS_PER_STEP);
      const [head, part] = name.split('.');
      const stat = STATS.get(fold(head));
      if (fold(name) === 'kind') continue;
      const read = stat ? this.read(stat, valueFor(stat, part, typed), kind) : { fault: 'it is not a stat' };
      if (stat && read.fault === undefined) {
        const before = stats[stat];
        stats[stat] = isObject(before) && isObject(read.value) ? { ...before, ...read.value } : read.value;
      } else this.warnOnce(object, `the property ${quote(name)} is dropped: ${read.fault}`);
    }
    if (typeof stats.id === 'string') this.ids.add(stats.id);
    return stats;
  }

  /** Gives an object's name to its entity, once every `id` property has been read. Of namesakes, the first gets it. */
  name(entity: EntityData, object: MapObject): void {
    if (entity.id !== undefined || !object.name) return;
    const { value, fault } = this.read('id', object.name, entity.kind);
    if (fault === undefined) this.ids.add(Object.assign(entity, { id: value }).id as string);
    else if (this.context.script) this.warnOnce(object, `the name ${quote(object.name)} is not its id: ${fault}`);
  }

  private warnOnce({ place, at }: MapObject, message: string): void {
    if (!this.warned.has(message)) this.context.report.warn(place, message, at);
    this.warned.add(message);
  }

  private read(stat: keyof Stats, typed: Json, kind: string): { value?: Json; fault?: string } {
    const report = faultCatcher();
    const value = tidy(STAT_SCHEMAS[stat], typed, inside(ROOT, stat), { report, kinds: this.kinds, dropped: [] });
    return { value: value as Json, fault: report.fault() ?? this.faultOf({ [stat]: value }, stat, kind) };
  }

  private faultOf(stats: Stats, stat: keyof Stats, kind: string): string | undefined {
    const owner = ownerOfIdleField(this.catalog, kind, stat);
    if (owner) return `it is for ${owner}`;
    if (stats.id !== undefined && this.ids.has(stats.id)) return `another object has the id ${quote(stats.id)}`;
    if (stats.patrol?.some((at) => this.map.tileAt(at) === TILE.wall))
      return 'a point of it is in a wall or off the map';
    if (stats.side === 'enemy' && this.catalog.units.byKind.get(kind)?.side === 'squad')
      return 'a survivor stays in the squad';
    return loadoutFaults(stats, this.catalog)[0]?.message;
  }
}
