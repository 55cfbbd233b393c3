// Inputs for a name. They offer what the level has.
import { useId, useState } from 'preact/hooks';
import * as z from 'zod';
import { categoryOf } from '../../content/catalog.ts';
import type { KindGroup, Named } from '../../content/fields.ts';
import { showPoint } from '../../level/text/words.ts';
import { capitalized } from '../../ui/format.ts';
import { catalogOf } from '../model/cast.ts';
import { changeId, offersOf, whyNotId } from '../model/ids.ts';
import { kindsIn } from '../model/kinds.ts';
import { isShared, SHARED } from '../model/pack.ts';
import { required } from '../model/schemas.ts';
import { AddAssetButton } from './AddAssetButton.tsx';
import { Choice, type Option, PickButton, TextInput, useEditor } from './inputs.tsx';
import type { FieldProps } from './props.ts';

const ANYONE = 'any enemy';
const MOST_SUGGESTED = 200;

const inputProps = ({ schema, label, value, fallback, onChange }: FieldProps) => ({
  ...{ label, fallback, onChange },
  value: value as string | undefined,
  isOptional: schema instanceof z.ZodOptional,
});

export function KindInput({ group, ...props }: FieldProps & { group: KindGroup }) {
  const { level } = useEditor();
  const catalog = catalogOf(level);
  const assets = group === 'sounds' ? 'sounds' : group.endsWith(' looks') ? 'looks' : undefined;
  const headingOf = (kind: string) => {
    if (assets) return catalog[assets === 'looks' ? 'pictures' : 'sounds'].has(kind) ? 'Your own' : 'The game’s';
    return group === 'entities' ? capitalized(categoryOf(catalog, kind) ?? '') : undefined;
  };
  const choices = kindsIn(level, group, props.path).map((value) => ({ value, group: headingOf(value) }));
  return (
    <>
      <Choice {...inputProps(props)} choices={choices} />
      {assets && <AddAssetButton sort={assets} home={isShared(props.path) ? SHARED : []} onAdded={props.onChange} />}
    </>
  );
}

/** Any name will do for a variable or a voice. Any other must be one of the level's. */
export function ReferenceInput({ named, ...props }: FieldProps & { named: Named }) {
  const { label, value, path, onChange } = props;
  const { level } = useEditor();
  const list = useId();
  const schema = required(props.schema);
  const offers = offersOf(level, named);
  const pick = (named === 'unit' || named === 'pickup') && typeof path.at(-1) === 'string' && (
    <PickButton
      path={path}
      wants={path[0] === 'locks' ? 'key' : 'id'}
      named={named}
      label={`${label}: click a ${named} on the map`}
    />
  );
  if (schema instanceof z.ZodString && (named === 'variable' || path.at(-1) === 'by')) {
    return (
      <>
        <TextInput {...inputProps(props)} schema={schema} list={list} />
        <datalist id={list}>
          {offers.slice(0, MOST_SUGGESTED).map(({ id }) => (
            <option key={id} value={id} />
          ))}
        </datalist>
        {pick}
      </>
    );
  }
  const choices = offers.map(
    ({ id, entity, idPath }): Option => ({
      value: id,
      label: entity && idPath ? `${entity.kind} at ${showPoint(entity.at)}` : id,
    }),
  );
  const isOpen = schema instanceof z.ZodUnion;
  return (
    <>
      <Choice
        {...inputProps(props)}
        choices={choices}
        {...(isOpen && {
          ...{ isOptional: true, fallback: ANYONE, value: value === true ? undefined : String(value) },
          onChange: (id?: string) => onChange(id ?? true),
        })}
      />
      {pick}
    </>
  );
}

/** The id of an entity or an objective. One that is refused leaves it as it was. */
export function IdInput(props: FieldProps) {
  const editor = useEditor();
  const [refusal, setRefusal] = useState<string>();
  const { path } = props;
  const onChange = (id?: string) =>
    editor.enter((level) => {
      setRefusal(whyNotId(level, path, id));
      return changeId(level, path, id);
    }, path);
  return (
    <div class="ed-id" onFocusOut={() => setRefusal(undefined)}>
      <TextInput {...inputProps(props)} schema={required(props.schema) as z.ZodString} onChange={onChange} />
      {refusal && <small role="status">{refusal}</small>}
    </div>
  );
}
