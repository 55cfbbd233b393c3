// What is generated from the level schema: the JSON Schema, and the tables of docs/level-reference.md.

import * as z from 'zod';
import { grenadeEffectSchema } from '../src/content/effects.ts';
import { CONTENT_GROUPS } from '../src/content/fields.ts';
import { lookSchema } from '../src/content/looks.ts';
import {
  cardSchema,
  cloudSchema,
  factionSchema,
  frontSchema,
  grenadeSchema,
  itemSchema,
  markSchema,
  openingSchema,
  propSchema,
  reactionSchema,
  reflexSchema,
  statusSchema,
  tacticsSchema,
  unitStatsSchema,
  weaponSchema,
} from '../src/content/schema.ts';
import { placedPieceSchema } from '../src/level/furniture.ts';
import { grouped } from '../src/level/limits.ts';
import { sceneryLayerSchema, scenerySchema, sheetSchema } from '../src/level/scenery/schema.ts';
import {
  actionSchema,
  conditionSchema,
  entitySchema,
  levelSchema,
  lockSchema,
  objectiveSchema,
  triggerSchema,
  wavesSchema,
} from '../src/level/schema.ts';
import { KindNames } from '../src/level/tidy/kindNames.ts';

const kindsOf = (group) => [...new KindNames().all(group)];

export function jsonSchema() {
  const schema = z.toJSONSchema(
    levelSchema.extend({ $schema: z.string().describe('Where this schema is.').optional() }),
    {
      target: 'draft-7',
      reused: 'ref',
    },
  );
  // `map` can stand in for `grid`.
  schema.required = undefined;
  // A level can add kinds, so the game's own are examples, which editors offer, and not an enum.
  const offerKinds = (key, value) => {
    if (key === 'isAdded' || key === 'isColor' || key === 'names') return undefined;
    if (!value?.refersTo) return value;
    const { refersTo, ...rest } = value;
    return { ...rest, examples: kindsOf(refersTo) };
  };
  return `${JSON.stringify({ title: 'Infight level', ...schema }, offerKinds, 2)}\n`;
}

const code = (text) => `\`${text}\``;

const NOUNS = {
  furniture: 'kind of furniture',
  entities: 'kind',
  statuses: 'status',
  factions: 'faction',
  sounds: 'sound',
};

function formOf(field) {
  const options = field.enum ?? (field.const && [field.const]);
  if (options) return options.map(code).join(', ');
  if (field.refersTo?.endsWith('looks')) return `${kindsOf(field.refersTo).map(code).join(', ')}, or its own`;
  if (field.refersTo) return NOUNS[field.refersTo] ?? `kind of ${field.refersTo.slice(0, -1)}`;
  if (field.names) return field.names === 'variable' ? 'name' : 'id';
  if (field.anyOf?.[0].type === 'string' && field.anyOf[1].properties) return `text, or ${formOf(field.anyOf[1])}`;
  if (field.anyOf?.[0].const) return '`true`, or an id';
  if (field.prefixItems) return field.prefixItems.length === 2 ? 'position' : 'area';
  if (field.type === 'array')
    return field.items.type === 'object' || field.items.anyOf || field.items.oneOf || field.items.$ref
      ? 'list'
      : `list: ${formOf(field.items)}`;
  if (field.type === 'object') {
    const keys = Object.keys(field.properties ?? {});
    return keys.length > 0 && keys.length <= 5 ? `object: ${keys.map(code).join(', ')}` : 'object';
  }
  if (field.type === 'number' || field.type === 'integer') {
    const to = field.maximum < Number.MAX_SAFE_INTEGER ? `to ${grouped(field.maximum)}` : 'or more';
    return `${field.type === 'integer' ? 'whole, ' : ''}${grouped(field.minimum)} ${to}`;
  }
  return { boolean: '`true`, `false`', string: 'text' }[field.type] ?? 'object';
}

const table = (head, rows) =>
  [head, head.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');

function fieldRows(schema, marksRequired = true) {
  const { properties, required = [] } = z.toJSONSchema(schema);
  return Object.entries(properties).map(([name, field]) => [
    code(name) + (marksRequired && required.includes(name) ? ' (required)' : ''),
    formOf(field),
    field.description ?? '',
  ]);
}

const HEAD = ['Field', 'Value', 'Meaning'];
const fields = (schema) => table(HEAD, fieldRows(schema));
const optionalFields = (schema) => table(HEAD, fieldRows(schema, false));
/** A row for each form of a union: its key, and then its other fields but for those that many forms share. */
const forms = (options, shared = []) =>
  table(
    [...HEAD, 'Goes with'],
    options.map((form) => {
      const [first, ...others] = fieldRows(form);
      const describe = ([name, value, meaning]) => (shared.includes(name) ? name : `${name}, ${value}: ${meaning}`);
      return [first[0].replace(' (required)', ''), ...first.slice(1), others.map(describe).join('<br>')];
    }),
  );
const OF_ANY_OBJECTIVE = { text: true, id: true, optional: true, hidden: true, within: true };

const TABLES = {
  level: () => fields(levelSchema),
  entity: () =>
    fields(entitySchema.omit(Object.fromEntries(Object.keys(unitStatsSchema.shape).map((key) => [key, true])))),
  kinds: () =>
    table(
      ['Group', 'Kinds'],
      CONTENT_GROUPS.map((group) => [code(group), kindsOf(group).map(code).join(', ')]),
    ),
  unit: () => optionalFields(unitStatsSchema),
  tactics: () => optionalFields(tacticsSchema),
  card: () => fields(cardSchema),
  opening: () => fields(openingSchema),
  reaction: () => fields(reactionSchema.pick({ on: true })),
  front: () => fields(frontSchema),
  reflex: () => fields(reflexSchema),
  mark: () => fields(markSchema),
  objective: () =>
    table(
      ['`type`', ...HEAD],
      objectiveSchema.options.flatMap((form) =>
        fieldRows(form.omit({ type: true, ...OF_ANY_OBJECTIVE })).map((row) => [code(form.shape.type.value), ...row]),
      ),
    ),
  'any-objective': () => fields(objectiveSchema.options[0].pick(OF_ANY_OBJECTIVE)),
  trigger: () => fields(triggerSchema),
  condition: () => forms(conditionSchema.options),
  effect: () => forms(actionSchema.options, ['`at`', '`on`', '`others`', '`chance`']),
  reach: () => fields(actionSchema.options.find(({ shape }) => shape.damage).pick({ others: true, chance: true })),
  'grenade-effect': () =>
    table(
      HEAD,
      grenadeEffectSchema.options.slice(0, 2).flatMap((form) => fieldRows(form, false)),
    ),
  scenery: () => fields(scenerySchema),
  sheet: () => fields(sheetSchema),
  'scenery-layer': () => fields(sceneryLayerSchema),
  furniture: () => fields(placedPieceSchema),
  lock: () => fields(lockSchema),
  faction: () => optionalFields(factionSchema),
  item: () => optionalFields(itemSchema),
  status: () => optionalFields(statusSchema),
  cloud: () => optionalFields(cloudSchema),
  look: () => fields(lookSchema),
  waves: () => fields(wavesSchema),
  'wave-kinds': () => fields(wavesSchema.shape.kinds.element),
  weapon: () => optionalFields(weaponSchema),
  grenade: () => optionalFields(grenadeSchema),
  prop: () => optionalFields(propSchema),
};

/** Fills in each `<!-- table NAME -->` … `<!-- end -->` of a page. */
export const withTables = (page) =>
  page.replace(
    /<!-- table (\S+) -->[\s\S]*?<!-- end -->/g,
    (_, name) => `<!-- table ${name} -->\n${TABLES[name]()}\n<!-- end -->`,
  );
