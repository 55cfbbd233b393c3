import * as z from 'zod';
import { groupOf, type Schema } from '../../level/tidy/schemaFacts.ts';
import { everyoneIn } from '../model/cast.ts';
import { type Path, withField } from '../model/paths.ts';
import { required } from '../model/schemas.ts';
import { kindsIn } from './defaults.ts';
import { type Change, Choice, NumberInput, PickButton, TextInput, useEditor } from './inputs.tsx';

export interface FieldProps<Type = Schema> {
  schema: Type;
  label: string;
  value: unknown;
  /** What holds while the level gives no value. */
  fallback?: unknown;
  /** Where the value is in the level, for the map to answer. */
  path: Path;
  onChange: Change;
}

export const AXES = ['column', 'row', 'width', 'height'];
const CONTAINERS = [z.ZodObject, z.ZodUnion, z.ZodArray, z.ZodRecord];

export const isPlain = (schema: Schema): boolean => !CONTAINERS.some((container) => schema instanceof container);
export const isIdList = (path: Path): boolean => path.at(-1) === 'ids';

const yesOrNo = (flag: unknown) => (flag === undefined ? undefined : flag ? 'yes' : 'no');

function PlaceInput({ schema, label, value, path, onChange }: FieldProps<z.ZodTuple>) {
  const { items } = schema.def;
  const isArea = items.length > 2;
  return (
    <>
      {items.map((item, index) => (
        <NumberInput
          key={AXES[index]}
          schema={item as z.ZodNumber}
          label={`${label} ${AXES[index]}`}
          value={(value as number[])[index]}
          onChange={(number, isTyped) => onChange(withField(value, index, number), isTyped)}
        />
      ))}
      <PickButton
        path={path}
        wants={isArea ? 'area' : 'point'}
        label={`${label}: ${isArea ? 'drag' : 'click'} on the map`}
      />
    </>
  );
}

/** The input for a value that fits on one row. */
export function PlainInput(props: FieldProps) {
  const { label, value, fallback, path, onChange } = props;
  const { level } = useEditor();
  const schema = required(props.schema);
  const shared = { label, fallback, onChange, isOptional: schema !== props.schema };
  const text = value as string | undefined;
  const group = groupOf(schema);
  if (schema instanceof z.ZodNumber) return <NumberInput {...shared} schema={schema} value={value as number} />;
  if (schema instanceof z.ZodTuple) return <PlaceInput {...props} schema={schema} />;
  if (schema instanceof z.ZodEnum) return <Choice {...shared} choices={schema.options.map(String)} value={text} />;
  if (group) return <Choice {...shared} choices={kindsIn(level, group)} value={text} />;
  if (schema instanceof z.ZodBoolean) {
    const flag = { value: yesOrNo(value), fallback: yesOrNo(fallback), choices: ['yes', 'no'] };
    return <Choice {...shared} {...flag} onChange={(word) => onChange(word && word === 'yes')} />;
  }
  const namesUnit = path.at(-1) === 'down' || path.at(-1) === 'unlessDown';
  if (!namesUnit && !isIdList(path.slice(0, -1))) {
    return <TextInput {...shared} schema={schema as z.ZodString} value={text} />;
  }
  return (
    <>
      <Choice {...shared} choices={everyoneIn(level).flatMap(({ id }) => id ?? [])} value={text} />
      {namesUnit && <PickButton path={path} wants="id" label={`${label}: click a unit on the map`} />}
    </>
  );
}
