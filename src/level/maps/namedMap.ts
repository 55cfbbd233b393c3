// A level that takes its tiles and entities from a Tiled or LDtk file.
import { compileCatalog } from '../../content/catalog.ts';
import { sideOf, spawnedIn } from '../checks/checkedLevel.ts';
import { Report } from '../report.ts';
import type { LevelDocument } from '../schema.ts';
import { inside, ROOT } from '../text/json.ts';
import { quote } from '../text/words.ts';
import { importMap, type MapOptions } from './importMap.ts';
import type { Choices } from './rawMap.ts';
import { MAP_NAME, References, readMapSource, resolveReference } from './references.ts';

export interface NamedMap {
  /** Undefined if it cannot be played, which has been reported. */
  readonly document: LevelDocument | undefined;
  readonly choices?: Choices;
}

const NOT_A_MAP = 'is not a Tiled map or an LDtk project';

const folderOf = (path: string) => path.slice(0, Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1);

/** `level` has all that it inherits, so that the map can place those kinds. The map's problems join `report`. */
export function readNamedMap(level: LevelDocument, options: MapOptions, report: Report): NamedMap {
  const named = typeof level.map === 'string' ? { path: level.map } : level.map;
  if (!named) return { document: undefined };
  const path = resolveReference(named.path);
  const fail = (why: string) => {
    report.error(inside(ROOT, 'map'), `the map ${quote(path)} ${why}`);
    return { document: undefined };
  };
  const bytes = MAP_NAME.test(path) ? new References(options.readFile).bytesAt(path) : NOT_A_MAP;
  if (typeof bytes === 'string') return fail(bytes.replace(/the map/g, 'the level'));

  const source = readMapSource(bytes, folderOf(report.fileName) + path);
  const own = new Report(source);
  const catalog = compileCatalog(level);
  const entities = level.entities ?? [];
  const script = {
    hasSurvivor: entities.some((entity) => sideOf(catalog, entity) === 'squad'),
    ids: [...entities, ...spawnedIn(level)].flatMap(({ id }) => id ?? []),
  };
  const mapOptions: MapOptions = {
    readFile: (reference) => options.readFile?.(resolveReference(reference, path)),
    walls: options.walls ?? named.walls,
    level: options.level ?? named.level,
  };
  const imported = source.value === undefined ? undefined : importMap(source.value, mapOptions, own, level, script);
  // Any other file stays unquoted, since a level could name one that is none of its business.
  if (!imported && (source.value !== undefined || /\.json$/i.test(path))) return fail(`${NOT_A_MAP}, or is broken`);
  report.include(own);
  return imported ?? { document: undefined };
}

/** The level's own fields win, and its entities follow the map's. */
export function withMap({ map: _map, ...level }: LevelDocument, imported: LevelDocument): LevelDocument {
  return {
    ...imported,
    ...level,
    grid: imported.grid,
    entities: [...(imported.entities ?? []), ...(level.entities ?? [])],
  };
}
