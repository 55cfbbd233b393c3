// The first value of anything new. It loads without an error.
import * as z from 'zod';
import { EXIT, SUPPLIES } from '../../content/grenades.ts';
import { TILE } from '../../content/tiles.ts';
import { type EffectKind, NEEDS } from '../../level/actions.ts';
import { sideOf } from '../../level/checks/checkedLevel.ts';
import { actionSchema, type LevelDocument } from '../../level/schema.ts';
import { boundsOf, groupOf, namedBy, type Schema } from '../../level/tidy/schemaFacts.ts';
import { clamp } from '../../view/maths.ts';
import type { Editor } from '../editor.ts';
import { catalogOf, everyoneIn, valueAt } from '../model/cast.ts';
import { nearestTile } from '../model/grid.ts';
import { type Offer, offersOf } from '../model/ids.ts';
import { kindsIn } from '../model/kinds.ts';
import { type Fields, fieldOf, type Path } from '../model/paths.ts';
import { formOf, formsOf, hasForms, nameOfForm, required } from '../model/schemas.ts';
import { formsOffered } from './labels.ts';

const AREA_SIDE = 3;
const FIRST_VARIABLE = 'alarm';
/** Where the least that a schema allows would be a useless start. By key, or by a form's name and key. */
const STARTS = new Map<string, unknown>(
  Object.entries({
    ...{ kind: 'rifleman', seconds: 30, everySeconds: 20, size: 4, maxAlive: 40, max: 6, hpBelow: 0.5 },
    ...{ message: 'Look out!', say: 'Over here!', win: 'Well done.', lose: 'Too late.', 'status seconds': 5 },
    ...{ damage: 10, heal: 25, blast: 50, shards: 8, noise: 20, wait: 2, armor: 20 },
  }),
);
const LACKS = { unit: 'a unit', pickup: 'a pickup', objective: 'a hidden objective' };

const neededIn = ({ shape }: z.ZodObject) =>
  Object.entries<Schema>(shape).filter(([, field]) => !(field instanceof z.ZodOptional));

/** What the level must have before something of this schema can be added. */
export function lackFor(level: LevelDocument, schema: Schema): string | undefined {
  const named = namedBy(schema);
  if (named && named !== 'variable') return offersOf(level, named).length > 0 ? undefined : LACKS[named];
  if (schema instanceof z.ZodArray) return lackFor(level, schema.element);
  if (!(schema instanceof z.ZodObject)) return undefined;
  const needsExit = ['exit', 'escort'].includes(nameOfForm(schema));
  if (needsExit && !everyoneIn(level).some(({ kind }) => kind === EXIT)) return 'an exit';
  return neededIn(schema)
    .map(([, field]) => lackFor(level, field))
    .find(Boolean);
}

function firstName(level: LevelDocument, schema: Schema, path: Path): string {
  const [group, named] = [groupOf(schema), namedBy(schema)];
  if (group) return kindsIn(level, group, path)[0];
  if (!named) return '';
  const listed = valueAt(level, path.slice(0, -1));
  const offers = offersOf(level, named);
  const others = offers.filter(({ entity }) => !entity || sideOf(catalogOf(level), entity) !== 'squad');
  const isNew = ({ id }: Offer) => !(Array.isArray(listed) && listed.includes(id));
  return (others.find(isNew) ?? others[0] ?? offers[0])?.id ?? (named === 'variable' ? FIRST_VARIABLE : '');
}

function firstObject(schema: z.ZodObject, editor: Editor, path: Path): Fields {
  const name = nameOfForm(schema);
  const first = (key: string) => [
    key,
    STARTS.get(`${name} ${key}`) ?? firstValue(required(schema.shape[key]), editor, [...path, key]),
  ];
  // Nothing but its own fields tells a trigger's effect where it happens, or to whom.
  const isAction = path[0] === 'triggers' && path.length === 4 && formsOf(actionSchema).includes(schema);
  const needs = isAction ? NEEDS[name as EffectKind] : null;
  const target = needs === 'unit' && offersOf(editor.level, needs).length > 0 ? 'on' : 'at';
  const value = Object.fromEntries([...neededIn(schema).map(([key]) => key), ...(needs ? [target] : [])].map(first));
  return path.at(-2) === 'supplies' ? { ...value, kind: SUPPLIES[0] } : value;
}

export function firstValue(field: Schema, editor: Editor, path: Path = []): unknown {
  const [schema, key] = [required(field), String(path.at(-1))];
  if (STARTS.has(key) && z.safeParse(schema, STARTS.get(key)).success) return STARTS.get(key);
  if (schema instanceof z.ZodNumber) return clamp(1, schema.minValue ?? 1, schema.maxValue ?? 1);
  if (schema instanceof z.ZodBoolean) return true;
  if (schema instanceof z.ZodEnum) return schema.options[0];
  if (schema instanceof z.ZodLiteral) return schema.value;
  if (schema instanceof z.ZodUnion) return firstValue(firstOption(schema, path), editor, path);
  if (schema instanceof z.ZodObject) return firstObject(schema, editor, path);
  if (schema instanceof z.ZodArray) {
    const { minimum } = boundsOf(schema);
    return Array.from({ length: minimum }, (_, index) => firstValue(schema.element, editor, [...path, index]));
  }
  if (!(schema instanceof z.ZodTuple)) return firstName(editor.level, schema, path);
  const tile = key === 'open' || key === 'close' || path[0] === 'locks' ? TILE.door : TILE.floor;
  return [...nearestTile(editor.level, editor.camera.center, tile), AREA_SIDE, AREA_SIDE].slice(
    0,
    schema.def.items.length,
  );
}

function firstOption(union: z.ZodUnion, path: Path): Schema {
  if (!hasForms(union)) return (union as z.ZodUnion).options[0];
  const forms = formsOffered(union);
  // A trigger most often tells, and a kind most often hurts.
  return (path[0] !== 'triggers' && forms.find((form) => nameOfForm(form) === 'damage')) || forms[0];
}

/** What a value becomes when its form changes. It keeps the fields that both have, and conditions are never lost. */
export function reformed(union: z.ZodUnion, value: unknown, form: z.ZodObject, editor: Editor, path: Path): Fields {
  const before = formOf(union, value);
  const [[key, first]] = Object.entries<Schema>(form.shape);
  const inside = fieldOf(value, nameOfForm(before));
  const isAlike = (schema: Schema) => (required(schema) as z.ZodUnion).options === union.options;
  const joins = (schema: Schema) => schema instanceof z.ZodArray && isAlike(schema.element);
  const isJoined = joins(before.shape[nameOfForm(before)]);
  if (joins(first)) return { [key]: isJoined ? inside : [value] };
  if (isAlike(first)) return { [key]: value };
  const parts = isJoined ? (inside as Fields[]) : nameOfForm(before) === 'not' ? [inside as Fields] : [];
  const part = parts.find((each) => formOf(union, each) === form);
  if (part) return part;
  const kept = Object.entries(value as Fields).filter(
    ([name]) => Object.hasOwn(form.shape, name) && form.shape[name] === before.shape[name],
  );
  const { at, on, ...fresh } = firstObject(form, editor, path);
  const hasTarget = kept.some(([name]) => name === 'at' || name === 'on');
  const target = Object.entries({ at, on }).filter(([, given]) => given !== undefined && !hasTarget);
  return { ...fresh, ...Object.fromEntries([...target, ...kept]) };
}
