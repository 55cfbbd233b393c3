import * as z from 'zod';
import { compileCatalog } from '../content/catalog.ts';
import { BUTTONS, type Button, type ControlChange, type TimedChange } from '../content/controls.ts';
import { count, id, kindName, point } from '../content/fields.ts';
import { ZONES } from '../content/vocabulary.ts';
import { actionsOf, effectsOfKind } from './actions.ts';
import { sideOf, spawnedIn } from './checks/checkedLevel.ts';
import type { Problem } from './problems.ts';
import { Report } from './report.ts';
import type { Level } from './schema.ts';
import { isObject, type Json, ROOT } from './text/json.ts';
import { readSource } from './text/source.ts';
import { quote, suggest } from './text/words.ts';
import { type Context, mismatch } from './tidy/context.ts';
import { type KindNames, kindNamesOf } from './tidy/kindNames.ts';
import { tidy } from './tidy/tidy.ts';

const changeSchema = z
  .object({
    move: point('A direction.'),
    aim: point('A position.'),
    ...(Object.fromEntries(BUTTONS.map((button) => [button, z.boolean()])) as Record<Button, z.ZodBoolean>),
    select: id("A survivor's id."),
    grenade: kindName('grenades', 'The grenade to ready.'),
    weapon: kindName('weapons', 'The weapon to draw.'),
    order: z.enum(['follow', 'hold']),
    freeFire: z.boolean(),
    goTo: point('A position.'),
    calledShot: z.object({ unit: id("An enemy's id."), zone: z.enum(ZONES).describe('Where to hit.') }),
  } satisfies Record<keyof ControlChange, z.ZodType>)
  .partial();

const inputsSchema = z.array(
  z.object({
    tick: count(0, Number.MAX_SAFE_INTEGER, 'When it applies; there are 60 a second.'),
    ...changeSchema.shape,
  }),
);

/** What the controls of one level can name. */
export interface Roster {
  readonly kinds: KindNames;
  readonly survivors: ReadonlySet<string | undefined>;
}

export function rosterOf(level: Level): Roster {
  const catalog = compileCatalog(level);
  const squad = [...level.entities, ...spawnedIn(level)].filter((entity) => sideOf(catalog, entity) === 'squad');
  const recruits = effectsOfKind(actionsOf(level), 'change').filter(({ to }) => (to.faction ?? to.side) === 'squad');
  return {
    kinds: kindNamesOf(level),
    survivors: new Set([...squad.map((entity) => entity.id), ...recruits.map(({ change }) => change)]),
  };
}

function checkSelection(change: ControlChange, { survivors }: Roster, report: Report): void {
  const { select } = change;
  if (select === undefined || survivors.has(select)) return;
  const ids = [...survivors].flatMap((id) => id ?? []);
  report.error(
    report.placeOf(change, 'select'),
    () => `no survivor has the id ${quote(select)}${suggest(select, ids)}`,
  );
}

function readWith<Result>(
  input: Uint8Array | string,
  name: string,
  roster: Roster | undefined,
  read: (value: Json, context: Context, report: Report) => Result | undefined,
) {
  const source = readSource(input, name);
  const report = new Report(source);
  const result =
    source.value === undefined ? undefined : read(source.value, { report, kinds: roster?.kinds, dropped: [] }, report);
  return { result: report.failed ? null : (result ?? null), problems: report.problems() };
}

/** Reads an inputs file, sorted by tick. With the level that it is for, it also checks the names in it. */
export function readInputs(
  source: Uint8Array | string,
  options: { name?: string; level?: Level } = {},
): { inputs: TimedChange[] | null; problems: Problem[] } {
  const roster = options.level && rosterOf(options.level);
  const { result, problems } = readWith(source, options.name ?? 'inputs', roster, (value, context, report) => {
    if (!Array.isArray(value) && !isObject(value)) {
      return mismatch(value, ROOT, context, 'a list of changes, like [{ "tick": 0, "move": [1, 0] }]');
    }
    const changes = tidy(inputsSchema, value, ROOT, context);
    if (roster) for (const change of changes ?? []) checkSelection(change, roster, report);
    return changes?.toSorted((a, b) => a.tick - b.tick);
  });
  return { inputs: result, problems };
}

/** Reads one change of controls, as JSON text. */
export function readChange(json: string, roster: Roster): { change: ControlChange | null; problems: Problem[] } {
  const { result, problems } = readWith(json, 'controls', roster, (value, context, report) => {
    const change = tidy(changeSchema, value, ROOT, context);
    if (change) checkSelection(change, roster, report);
    return change;
  });
  return { change: result, problems };
}
