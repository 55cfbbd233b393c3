// All that follows from the level alone. It never changes, so a game and its copies share it.
import { type Catalog, compileCatalog } from '../content/catalog.ts';
import { ENTITY_GROUPS } from '../content/fields.ts';
import { EXIT, SUPPLIES } from '../content/grenades.ts';
import { spawnedIn } from '../level/checks/checkedLevel.ts';
import type { EntityData, Level } from '../level/schema.ts';
import { compileHostility } from './core/factions.ts';
import { compileUnit, type UnitSpec } from './core/units.ts';
import { lazyRegions } from './mission/regions.ts';
import { compileScript } from './mission/script.ts';
import { compileCloudKinds } from './space/clouds.ts';
import { compileStatusTraits } from './status/statuses.ts';

/** What an entity is made from: an entry of the level, or a kind as it comes. */
export type Template = Omit<EntityData, 'at'>;

/** The level's own entities come first, in its order. */
function compileTemplates(level: Level, catalog: Catalog) {
  const supplies = (level.waves?.supplies ?? []).map((supply, index) => ({ id: `supply#${index + 1}`, ...supply }));
  const names = [...ENTITY_GROUPS.flatMap((group) => [...catalog[group].byKind.keys()]), ...SUPPLIES, EXIT];
  const kinds = names.map((kind) => ({ kind }));
  const templates: Template[] = [...level.entities, ...spawnedIn(level), ...supplies, ...kinds];
  return {
    templates,
    supplies,
    templateIndex: new Map(templates.map((template, index) => [template, index])),
    templateOfKind: new Map<string, Template>(kinds.map((template) => [template.kind, template])),
  };
}

/** Templates that are alike share a spec. */
function compileSpecs(templates: readonly Template[], catalog: Catalog) {
  const specs: UnitSpec[] = [];
  const known = new Map<string, number>();
  const specOfTemplate = Int32Array.from(templates, (template) => {
    const {
      kind,
      id: _id,
      count: _count,
      at: _at,
      facing: _facing,
      patrol: _patrol,
      ...stats
    } = template as EntityData;
    const base = catalog.units.byKind.get(kind);
    if (!base) return -1;
    const key = kind + JSON.stringify(stats);
    if (!known.has(key)) known.set(key, specs.push(compileUnit(catalog, base, stats)) - 1);
    return known.get(key) as number;
  });
  return { firstSpecs: specs, specOfTemplate };
}

export function compileDefinitions(level: Level, seed: number) {
  const catalog = compileCatalog(level);
  const templates = compileTemplates(level, catalog);
  return {
    level,
    seed,
    catalog,
    hostility: compileHostility(catalog),
    statusTraits: compileStatusTraits(catalog),
    cloudKinds: compileCloudKinds(catalog),
    ...templates,
    ...compileSpecs(templates.templates, catalog),
    script: compileScript(level, catalog),
    regionAt: lazyRegions(level),
  };
}

export type Definitions = Readonly<ReturnType<typeof compileDefinitions>>;
