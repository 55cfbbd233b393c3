// What is generated from the level schema: the JSON Schema, and the tables of docs/level-reference.md.
import * as z from 'zod';
import {
  cardSchema,
  grenadeSchema,
  propSchema,
  tacticsSchema,
  unitStatsSchema,
  weaponSchema,
} from '../src/content/schema.ts';
import { grouped } from '../src/level/limits.ts';
import {
  actionSchema,
  conditionSchema,
  entitySchema,
  levelSchema,
  objectiveSchema,
  wavesSchema,
} from '../src/level/schema.ts';
import { CONTENT_GROUPS, KindNames } from '../src/level/tidy/kindNames.ts';

const kindsOf = (group) => [...new KindNames().all(group)];

export function jsonSchema() {
  const schema = z.toJSONSchema(
    levelSchema.extend({ $schema: z.string().describe('Where this schema is.').optional() }),
    {
      target: 'draft-7',
      reused: 'ref',
    },
  );
  // A level can add kinds, so the game's own are examples, which editors offer, and not an enum.
  const offerKinds = (_key, value) => {
    if (!value?.refersTo) return value;
    const { refersTo, ...rest } = value;
    return { ...rest, examples: kindsOf(refersTo) };
  };
  return `${JSON.stringify({ title: 'Infight level', ...schema }, offerKinds, 2)}\n`;
}

const code = (text) => `\`${text}\``;

function formOf(field) {
  const options = field.enum ?? (field.const && [field.const]);
  if (options) return options.map(code).join(', ');
  if (field.refersTo) return field.refersTo === 'entities' ? 'kind' : `kind of ${field.refersTo.slice(0, -1)}`;
  if (field.prefixItems) return field.prefixItems.length === 2 ? 'position' : 'area';
  if (field.type === 'array')
    return field.items.type === 'object' || field.items.anyOf || field.items.oneOf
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
const forms = (union) =>
  table(
    HEAD,
    union.options.flatMap((form) => fieldRows(form, false)),
  );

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
  objective: () =>
    table(
      ['`type`', ...HEAD],
      objectiveSchema.options.flatMap((form) =>
        fieldRows(form.omit({ type: true })).map((row) => [code(form.shape.type.value), ...row]),
      ),
    ),
  condition: () => forms(conditionSchema),
  action: () => forms(actionSchema),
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
