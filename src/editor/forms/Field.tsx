// A form for any of the level's schemas, so a new field in a schema needs no code here.
import * as z from 'zod';
import type { ContentGroup } from '../../content/fields.ts';
import { type EntityData, entitySchema } from '../../level/schema.ts';
import { spellKind } from '../../level/tidy/kindNames.ts';
import { boundsOf, groupOf, type Schema } from '../../level/tidy/schemaFacts.ts';
import { capitalized } from '../../ui/format.ts';
import { catalogOf, isUnit, usesField } from '../model/cast.ts';
import { fieldOf, type Path, withField } from '../model/paths.ts';
import { descriptionOf, formOf, formsOf, nameOfForm, required } from '../model/schemas.ts';
import { fieldLabel, firstValue, kindsIn } from './defaults.ts';
import { type Change, Choice, PickButton, RemoveButton, useEditor } from './inputs.tsx';
import { AXES, type FieldProps, isIdList, isPlain, PlainInput } from './PlainInput.tsx';
import { AddButton, Fold, Paged, Row } from './parts.tsx';

/** The props of one part of a value. */
function inner(props: FieldProps<unknown>, key: string | number, schema: Schema): FieldProps {
  const { value, fallback, path, onChange } = props;
  return {
    schema,
    label: typeof key === 'string' ? fieldLabel(key) : `${props.label} ${key + 1}`,
    value: fieldOf(value, key),
    fallback: typeof key === 'string' ? fieldOf(fallback, key) : undefined,
    path: [...path, key],
    onChange: (part, isTyped) => onChange(withField(value, key, part), isTyped),
  };
}

const fieldsOf = (props: FieldProps<unknown>, { shape }: z.ZodObject) =>
  Object.entries<Schema>(shape)
    .filter(([, schema]) => !(schema instanceof z.ZodLiteral))
    .map(([key, schema]) => <Field key={key} {...inner(props, key, schema)} />);

const MAIN_STATS = ['kind', 'id', 'at', 'facing', 'count', 'patrol', 'ai', 'hp', 'weapon', 'mask', 'armor', 'grenades'];

interface EntityFieldsProps {
  entity: EntityData;
  path: Path;
  omits?: readonly string[];
  onField(key: string, value: unknown, isTyped?: boolean): void;
}

/** The fields that an entity's kind has a use for, with the kind's own values showing through. */
export function EntityFields({ entity, path, omits = [], onField }: EntityFieldsProps) {
  const { level } = useEditor();
  const fallback = { facing: 0, count: 1, ...catalogOf(level).units.byKind.get(entity.kind) };
  const isUseful = (key: string) =>
    key === 'facing' ? isUnit(level, entity.kind) : usesField(level, entity.kind, key);
  const shape = new Map<string, Schema>(Object.entries(entitySchema.shape));
  const keys = [...shape.keys()].filter((key) => !omits.includes(key) && (key in entity || isUseful(key)));
  const others = keys.filter((key) => !MAIN_STATS.includes(key));
  const field = (key: string) => (
    <Field
      key={key}
      {...inner(
        { schema: null, label: '', value: entity, fallback, path, onChange() {} },
        key,
        shape.get(key) as Schema,
      )}
      onChange={(value, isTyped) => onField(key, value, isTyped)}
    />
  );
  return (
    <>
      {MAIN_STATS.filter((key) => keys.includes(key)).map(field)}
      {others.length > 0 && (
        <Fold label="More stats" isSet={others.some((key) => key in entity)}>
          {others.map(field)}
        </Fold>
      )}
    </>
  );
}

function UnionFields(props: FieldProps<z.ZodUnion>) {
  const { schema, label, value, onChange } = props;
  const editor = useEditor();
  const forms = new Map(formsOf(schema).map((form) => [nameOfForm(form), form]));
  const form = formOf(schema, value);
  const choose: Change<string> = (name = '') => onChange(firstValue(forms.get(name) ?? form, editor));
  return (
    <>
      <Choice label={label} choices={[...forms.keys()]} value={nameOfForm(form)} onChange={choose} />
      {fieldsOf(props, form)}
    </>
  );
}

/** The inside of an object or a union, or the input of anything simpler. */
export function Contents(props: FieldProps) {
  const { value, path, onChange } = props;
  const schema = required(props.schema);
  if (schema instanceof z.ZodUnion) return <UnionFields {...props} schema={schema} />;
  if (schema instanceof z.ZodArray) return <ListFields {...props} schema={schema} />;
  if (schema instanceof z.ZodRecord) return <RecordFields {...props} schema={schema} />;
  if (!(schema instanceof z.ZodObject)) return <PlainInput {...props} />;
  // Of all objects, only an entity has a patrol.
  if (!('patrol' in schema.shape)) return <>{fieldsOf(props, schema)}</>;
  const onField = (key: string, part: unknown, isTyped?: boolean) => onChange(withField(value, key, part), isTyped);
  return <EntityFields entity={value as EntityData} path={path} onField={onField} />;
}

function ListFields(props: FieldProps<z.ZodArray>) {
  const { schema, label, value, fallback, path, onChange } = props;
  const editor = useEditor();
  const items = (value ?? []) as unknown[];
  const { minimum, maximum } = boundsOf(schema);
  const wants = schema.element instanceof z.ZodTuple ? 'points' : isIdList(path) ? 'ids' : undefined;
  if (value === undefined && Array.isArray(fallback) && fallback.length > 0) {
    return <AddButton label={`Change the kind’s ${fallback.length}`} onClick={() => onChange(fallback)} />;
  }
  return (
    <>
      {wants === 'ids' && value === undefined && <p class="hint">Every enemy, unless you name some.</p>}
      <Paged items={items}>
        {(_, index) => {
          const item = inner(props, index, schema.element);
          return (
            <div key={index} class={isPlain(schema.element) ? 'ed-item' : 'ed-card'}>
              <Contents {...item} />
              {items.length > minimum && (
                <RemoveButton label={`Remove ${item.label}`} onClick={() => item.onChange(undefined)} />
              )}
            </div>
          );
        }}
      </Paged>
      <div class="ed-buttons">
        {items.length < maximum && wants && (
          <PickButton path={path} wants={wants} label="Click on the map" showsLabel />
        )}
        {items.length < maximum && wants !== 'points' && (
          <AddButton
            label={`Add${path.length === 1 ? ` ${label.toLowerCase()}` : ''}`}
            onClick={() => onChange([...items, firstValue(schema.element, editor, String(path.at(-1)))])}
          />
        )}
      </div>
    </>
  );
}

/** Grenades by kind, or a level's own kinds by name. */
function RecordFields(props: FieldProps<z.ZodRecord>) {
  const { schema, value } = props;
  const { level } = useEditor();
  const group = groupOf(schema.keyType);
  const keys = [...new Set([...(group ? kindsIn(level, group) : []), ...Object.keys(value ?? {})])];
  const entry = (key: string) => ({ ...inner(props, key, schema.valueType), label: key });
  const add = (event: Event) => {
    event.preventDefault();
    const form = event.currentTarget as HTMLFormElement;
    const name = spellKind(String(new FormData(form).get('name')));
    if (name && !keys.includes(name)) entry(name).onChange({});
    form.reset();
  };
  return (
    <>
      <Paged items={keys}>
        {(key) =>
          group ? (
            <Field key={key} {...entry(key)} schema={z.optional(schema.valueType)} />
          ) : (
            <div key={key} class="ed-card">
              <Field {...entry(key)} fallback={catalogOf(level)[props.path[1] as ContentGroup].byKind.get(key)} />
              <RemoveButton label={`Remove ${key}`} onClick={() => entry(key).onChange(undefined)} />
            </div>
          )
        }
      </Paged>
      {!group && (
        <form class="ed-item" onSubmit={add}>
          <input type="text" name="name" maxLength={64} aria-label="Name of a new kind" placeholder="A kind’s name" />
          <button type="submit" class="ed-button">
            + Add
          </button>
        </form>
      )}
    </>
  );
}

/** One labeled field: a row, or a fold with more inside. */
export function Field(props: FieldProps) {
  const { label, value, path, onChange } = props;
  const editor = useEditor();
  const schema = required(props.schema);
  const isOptional = schema !== props.schema;
  const part = { label, tip: descriptionOf(props.schema), isSet: isOptional && value !== undefined };
  if (isPlain(schema)) {
    const isArea = schema instanceof z.ZodTuple && schema.def.items.length === AXES.length;
    return (
      <Row {...part} label={isArea ? capitalized(AXES.join(', ')) : label}>
        <PlainInput {...props} />
      </Row>
    );
  }
  const needsFields = schema instanceof z.ZodObject && isOptional && !z.safeParse(schema, {}).success;
  // An optional field that has been emptied goes, so that the file stays as short as it can.
  const tidily: Change = (next, isTyped) =>
    onChange(isOptional && Object.keys(next ?? {}).length === 0 ? undefined : next, isTyped);
  const isList = schema instanceof z.ZodArray;
  const count = Array.isArray(value) && value.length > 0 ? ` (${value.length})` : '';
  const startsOpen = (!isOptional && path[0] !== 'content') || (isList && (isIdList(path) || path.at(-1) === 'patrol'));
  return (
    <Fold {...part} label={label + count} startsOpen={startsOpen}>
      {needsFields && value === undefined ? (
        <AddButton label={`Add ${label.toLowerCase()}`} onClick={() => onChange(firstValue(schema, editor))} />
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
