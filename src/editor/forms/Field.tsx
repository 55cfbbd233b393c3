// A form for any of the level's schemas, so a new field in a schema needs no code here.
import * as z from 'zod';
import type { EntityData } from '../../level/schema.ts';
import { groupOf, namedBy } from '../../level/tidy/schemaFacts.ts';
import { capitalized } from '../../ui/format.ts';
import { Paged } from '../../ui/Paged.tsx';
import { catalogOf, isUnit, usesField } from '../model/cast.ts';
import { kindsIn } from '../model/kinds.ts';
import { fieldOf } from '../model/paths.ts';
import { descriptionOf, formOf, hasForms, nameOfForm, required } from '../model/schemas.ts';
import { firstValue, lackFor, reformed } from './defaults.ts';
import { Choice, useEditor } from './inputs.tsx';
import { KindToggles, ListFields } from './ListFields.tsx';
import { formsOffered, wordsFor } from './labels.ts';
import { AXES, isPlain, PlainInput } from './PlainInput.tsx';
import { AddButton, Fold, Row } from './parts.tsx';
import { type Change, type FieldProps, inner } from './props.ts';

/** A form with more fields shows only the main ones, in this order, and folds the rest. */
const MOST_FIELDS = 13;
const MAIN_FIELDS = [
  ...[
    'extends',
    'kind',
    'id',
    'at',
    'facing',
    'count',
    'name',
    'look',
    'type',
    'trigger',
    'on',
    'faction',
    'patrol',
    'ai',
  ],
  ...['hp', 'weapon', 'mask', 'armor', 'grenades', 'damage', 'dice', 'reach', 'range', 'onHit', 'effects'],
  ...['opening', 'keepAway', 'takesCover', 'nerve', 'medic', 'officer', 'spareMasks', 'maskSeconds'],
];

/** A kind's effect has its own place and target, so it seldom needs these. */
const RARE_IN_KINDS = ['at', 'on', 'radius', 'hardenedShare'];

/** Only an entity's kind decides which fields it has a use for. */
const isEntity = ({ shape }: z.ZodObject) => 'patrol' in shape;

interface ObjectProps extends FieldProps<z.ZodObject> {
  omits?: readonly string[];
  /** Fields that are folded away, even in a short form. */
  folds?: readonly string[];
  /** Takes each field's change, in place of `onChange`. */
  onField?(key: string, value: unknown, isTyped?: boolean): void;
}

export function ObjectFields({ omits = [], folds = [], onField, ...props }: ObjectProps) {
  const { level } = useEditor();
  const { schema, value, path } = props;
  const { kind } = (value ?? {}) as EntityData;
  const isSet = (key: string) => fieldOf(value, key) !== undefined;
  const isUseful = (key: string) => {
    if (schema.shape[key] instanceof z.ZodLiteral || omits.includes(key)) return false;
    if (isSet(key)) return true;
    // An effect on a unit happens wherever that is.
    if (key === 'at' && isSet('on')) return false;
    if (descriptionOf(schema.shape[key])?.startsWith('Short for')) return false;
    return !isEntity(schema) || (key === 'facing' ? isUnit(level, kind) : usesField(level, kind, key));
  };
  const unit = isEntity(schema) ? catalogOf(level).units.byKind.get(kind) : undefined;
  const fallback = isEntity(schema) ? { facing: 0, count: 1, ...unit, look: unit?.picture } : props.fallback;
  const keys = Object.keys(schema.shape).filter(isUseful);
  const isLong = keys.length > MOST_FIELDS;
  const first = MAIN_FIELDS.filter((key) => keys.includes(key) && (isLong || key === 'extends'));
  const main = isLong ? first : [...new Set([...first, ...keys])].filter((key) => !folds.includes(key));
  const others = keys.filter((key) => !main.includes(key));
  const field = (key: string) => {
    const part = inner({ ...props, fallback }, key, schema.shape[key]);
    const onChange: Change = onField ? (next, isTyped) => onField(key, next, isTyped) : part.onChange;
    return <Field key={key} {...part} onChange={onChange} />;
  };
  return (
    <>
      {main.map(field)}
      {others.length > 0 && (
        <Fold label="More" isSet={others.some(isSet)} holds={others.map((key) => [...path, key])}>
          {others.map(field)}
        </Fold>
      )}
    </>
  );
}

/** Chooses which condition, effect or objective something is. */
function FormChoice({ schema, label, value, path, onChange }: FieldProps<z.ZodUnion>) {
  const editor = useEditor();
  const [forms, chosen] = [formsOffered(schema), formOf(schema, value)];
  const choices = forms.map((form) => {
    const { title, group } = wordsFor(form);
    const lack = form === chosen ? undefined : lackFor(editor.level, form);
    return { value: nameOfForm(form), label: lack ? `${title} (needs ${lack})` : title, group, isOff: Boolean(lack) };
  });
  const choose: Change<string> = (name) =>
    onChange(reformed(schema, value, forms.find((form) => nameOfForm(form) === name) ?? chosen, editor, path));
  return <Choice label={label} choices={choices} value={nameOfForm(chosen)} onChange={choose} />;
}

/** The fields of the chosen form. The choice itself names the first, so that one needs no fold of its own. */
function FormFields(props: FieldProps<z.ZodUnion>) {
  const form = formOf(props.schema, props.value);
  const [key] = Object.keys(form.shape);
  const first = inner(props, key, form.shape[key]);
  const isFlat = isPlain(required(first.schema));
  return (
    <>
      {!isFlat && <Contents {...first} />}
      {isFlat && !(first.schema instanceof z.ZodLiteral) && (
        <Field key={key} {...first} label={wordsFor(form).field ?? first.label} />
      )}
      <ObjectFields {...props} schema={form} omits={[key]} folds={props.path[0] === 'triggers' ? [] : RARE_IN_KINDS} />
    </>
  );
}

/** A number for each kind of a group, as a unit's grenades are. */
function RecordFields(props: FieldProps<z.ZodRecord>) {
  const { schema, value, path } = props;
  const { level } = useEditor();
  const group = groupOf(schema.keyType);
  const keys = [...new Set([...(group ? kindsIn(level, group, path) : []), ...Object.keys(value ?? {})])];
  return (
    <Paged items={keys}>
      {(key) => <Field key={key} {...inner(props, key, z.optional(schema.valueType))} label={key} />}
    </Paged>
  );
}

function cardFor(item: FieldProps) {
  const schema = required(item.schema);
  if (!hasForms(schema)) return { title: <span class="name">{item.label}</span>, fields: <Contents {...item} /> };
  return { title: <FormChoice {...item} schema={schema} />, fields: <FormFields {...item} schema={schema} /> };
}

/** The inside of an object, a union or a list, or the input of anything simpler. */
export function Contents(props: FieldProps) {
  const schema = required(props.schema);
  if (hasForms(schema)) {
    return (
      <>
        <FormChoice {...props} schema={schema} />
        <FormFields {...props} schema={schema} />
      </>
    );
  }
  if (schema instanceof z.ZodRecord) return <RecordFields {...props} schema={schema} />;
  if (schema instanceof z.ZodObject) return <ObjectFields {...props} schema={schema} />;
  if (!(schema instanceof z.ZodArray)) return <PlainInput {...props} />;
  const group = groupOf(schema.element);
  return group ? <KindToggles {...props} group={group} /> : <ListFields {...props} schema={schema} cardFor={cardFor} />;
}

/** One labeled field: a row, or a fold with more inside. */
export function Field(props: FieldProps) {
  const { label, value, fallback, path, onChange } = props;
  const editor = useEditor();
  const schema = required(props.schema);
  const isOptional = props.schema instanceof z.ZodOptional;
  const part = { label, tip: descriptionOf(props.schema), isSet: isOptional && value !== undefined };
  if (isPlain(schema)) {
    const isArea = schema instanceof z.ZodTuple && schema.def.items.length === AXES.length;
    return (
      <Row {...part} isWide={isArea} label={isArea ? capitalized(AXES.join(', ')) : label}>
        <PlainInput {...props} />
      </Row>
    );
  }
  const needsFields = schema instanceof z.ZodObject && isOptional && !z.safeParse(schema, {}).success;
  // An optional field that has been emptied goes, so that the file stays short, unless the kind's list would be back.
  const isDropped = (next: unknown) =>
    isOptional && Object.keys(next ?? {}).length === 0 && !(Array.isArray(fallback) && fallback.length > 0);
  const tidily: Change = (next, isTyped) => onChange(isDropped(next) ? undefined : next, isTyped);
  const count = Array.isArray(value) && value.length > 0 ? ` (${value.length})` : '';
  const element = schema instanceof z.ZodArray ? schema.element : schema;
  const isMainList = namedBy(element) || groupOf(element) || hasForms(element) || path.at(-1) === 'patrol';
  return (
    <Fold {...part} label={label + count} startsOpen={!isOptional || Boolean(isMainList)} holds={[path]}>
      {needsFields && value === undefined ? (
        <AddButton
          label={`Add ${label.toLowerCase()}`}
          onClick={() => onChange(fallback ?? firstValue(schema, editor, path))}
        />
      ) : (
        <Contents {...props} onChange={tidily} />
      )}
      {needsFields && value !== undefined && (
        <button type="button" class="ed-button" onClick={() => onChange(undefined)}>
          Remove {label.toLowerCase()}
        </button>
      )}
    </Fold>
  );
}
