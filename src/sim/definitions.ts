// All that follows from the level alone. It never changes, so a game and its copies share it.
import { type Catalog, compileCatalog } from '../content/catalog.ts';
import { spawnedBy } from '../level/actions.ts';
import { sideOf, spawnedIn } from '../level/checks/checkedLevel.ts';
import type { EntityData, Level } from '../level/schema.ts';
import { compileFactions } from './core/factions.ts';
import { compileUnit, type UnitSpec } from './core/units.ts';
import { lazyRegions } from './mission/regions.ts';

/** What an entity is made from: an entry of the level, or a kind as it comes. */
export type Template = Omit<EntityData, 'at'>;

/** The level's own entities come first, in its order. */
function compileTemplates(level: Level, catalog: Catalog) {
  const supplies = (level.waves?.supplies ?? []).map((supply, index) => ({ id: `supply#${index + 1}`, ...supply }));
  const kinds = [catalog.units, catalog.props, catalog.weapons].flatMap(({ list }) =>
    list.map(({ kind }) => ({ kind })),
  );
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
    if (!catalog.units.byKind.has(kind)) return -1;
    const key = kind + JSON.stringify(stats);
    if (!known.has(key)) known.set(key, specs.push(compileUnit(catalog, kind, stats)) - 1);
    return known.get(key) as number;
  });
  return { specs, specOfTemplate };
}

function compileTriggers({ triggers }: Level, catalog: Catalog) {
  const triggersOnFall = new Map<string, number[]>();
  for (const [index, { when }] of triggers.entries())
    if ('down' in when) triggersOnFall.get(when.down)?.push(index) ?? triggersOnFall.set(when.down, [index]);
  return {
    triggerIndices: Int32Array.from(triggers.keys()),
    /** By a unit's id: the triggers that wait for it to go down. */
    triggersOnFall,
    enemiesByTrigger: triggers.map(
      (trigger) => spawnedBy(trigger.do).filter((entity) => sideOf(catalog, entity) === 'enemy').length,
    ),
  };
}

export function compileDefinitions(level: Level, seed: number) {
  const catalog = compileCatalog(level.content);
  const templates = compileTemplates(level, catalog);
  const wantedIds = new Set(
    level.objectives.flatMap((objective) => (objective.type === 'collect' ? objective.ids : [])),
  );
  return {
    level,
    seed,
    catalog,
    factions: compileFactions(),
    ...templates,
    ...compileSpecs(templates.templates, catalog),
    ...compileTriggers(level, catalog),
    /** By the id of each pickup that an objective asks for: its place in `collected`. */
    wanted: new Map([...wantedIds].map((id, index) => [id, index])),
    regionAt: lazyRegions(level),
  };
}

export type Definitions = Readonly<ReturnType<typeof compileDefinitions>>;
