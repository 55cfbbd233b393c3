import * as z from 'zod';
import { USUAL_LAMP } from '../../content/atmosphere.ts';
import { groupOf, namedBy, type Schema } from '../../level/tidy/schemaFacts.ts';
import { withField } from '../model/paths.ts';
import { hasForms, required } from '../model/schemas.ts';
import { Choice, NumberInput, PickButton, RemoveButton, TextInput } from './inputs.tsx';
import { IdInput, KindInput, ReferenceInput } from './NameInputs.tsx';
import type { FieldProps } from './props.ts';

export const AXES = ['column', 'row', 'width', 'height'];
const CONTAINERS = [z.ZodObject, z.ZodArray, z.ZodRecord];

export const isPlain = (schema: Schema): boolean =>
  !CONTAINERS.some((container) => schema instanceof container) && !hasForms(schema);

const yesOrNo = (flag: unknown) => (flag === undefined ? undefined : flag ? 'yes' : 'no');

function PlaceInput({
  schema,
  label,
  value,
  path,
  isOptional,
  onChange,
}: FieldProps<z.ZodTuple> & { isOptional: boolean }) {
  const { items } = schema.def;
  const isArea = items.length > 2;
  const place = value as number[] | undefined;
  return (
    <>
      {items.map((item, index) => (
        <NumberInput
          key={AXES[index]}
          schema={item as z.ZodNumber}
          label={`${label} ${AXES[index]}`}
          value={place?.[index]}
          fallback={AXES[index]}
          onChange={(number, isTyped) => onChange(withField(place ?? items.map(() => 0), index, number), isTyped)}
        />
      ))}
      <PickButton
        path={path}
        wants={isArea ? 'area' : 'point'}
        label={`${label}: ${isArea ? 'drag' : 'click'} on the map`}
      />
      {isOptional && place && <RemoveButton label={`Clear ${label}`} onClick={() => onChange(undefined)} />}
    </>
  );
}

/** A flag that overrides another, in a kind or a `change`, can be yes, no or left as it is. Any other is a tick. */
function FlagInput({ label, value, fallback, path, onChange }: FieldProps) {
  if (fallback === undefined && !path.includes('to')) {
    const toggle = () => onChange(value ? undefined : true);
    return <input type="checkbox" aria-label={label} checked={value === true} onChange={toggle} />;
  }
  const words = { value: yesOrNo(value), fallback: yesOrNo(fallback), choices: [{ value: 'yes' }, { value: 'no' }] };
  return <Choice label={label} isOptional {...words} onChange={(word) => onChange(word && word === 'yes')} />;
}

/** The input for a value that fits on one row. */
export function PlainInput(props: FieldProps) {
  const { label, value, fallback, path, onChange } = props;
  const schema = required(props.schema);
  const shared = { label, fallback, onChange, isOptional: props.schema instanceof z.ZodOptional };
  const text = value as string | undefined;
  const group = groupOf(schema);
  const named = (schema instanceof z.ZodUnion ? schema.options : [schema]).map(namedBy).find(Boolean);
  if (schema instanceof z.ZodNumber) return <NumberInput {...shared} schema={schema} value={value as number} />;
  if (schema instanceof z.ZodTuple) return <PlaceInput {...props} {...shared} schema={schema} />;
  if (schema instanceof z.ZodBoolean) return <FlagInput {...props} />;
  if (schema instanceof z.ZodEnum) {
    return <Choice {...shared} choices={schema.options.map((option) => ({ value: String(option) }))} value={text} />;
  }
  if (path[0] === 'lamps' && path.at(-1) === 'color') {
    const onInput = ({ currentTarget }: { currentTarget: HTMLInputElement }) => onChange(currentTarget.value, true);
    return <input type="color" aria-label={label} value={text ?? USUAL_LAMP.color} onInput={onInput} />;
  }
  if (group) return <KindInput {...props} group={group} />;
  if (named) return <ReferenceInput {...props} named={named} />;
  if (path.at(-1) === 'id') return <IdInput {...props} />;
  return <TextInput {...shared} schema={schema as z.ZodString} value={text} />;
}
