import type { ComponentChildren } from 'preact';
import * as z from 'zod';
import type { KindGroup } from '../../content/fields.ts';
import { boundsOf, namedBy } from '../../level/tidy/schemaFacts.ts';
import { Paged } from '../../ui/Paged.tsx';
import { catalogOf } from '../model/cast.ts';
import { kindsIn } from '../model/kinds.ts';
import { reordered } from '../model/paths.ts';
import { hasForms, required } from '../model/schemas.ts';
import { Card, MoveButtons } from './Card.tsx';
import { firstValue, lackFor } from './defaults.ts';
import { PickButton, RemoveButton, useEditor } from './inputs.tsx';
import { isPlain, PlainInput } from './PlainInput.tsx';
import { AddButton } from './parts.tsx';
import { type FieldProps, inner } from './props.ts';

interface ListProps extends FieldProps<z.ZodArray> {
  /** What goes at the top of an item's card, and in it. */
  cardFor(item: FieldProps): { title: ComponentChildren; fields: ComponentChildren };
}

function ListItem({ index, cardFor, ...list }: ListProps & { index: number }) {
  const items = list.value as unknown[];
  const item = inner(list, index, list.schema.element);
  const schema = required(item.schema);
  const remove = items.length > boundsOf(list.schema).minimum && (
    <RemoveButton label={`Remove ${item.label}`} onClick={() => item.onChange(undefined)} />
  );
  if (isPlain(schema)) {
    return (
      <div class="ed-item">
        <PlainInput {...item} />
        {remove}
      </div>
    );
  }
  const onMove = (to: number) => list.onChange(reordered(items, index, to));
  const { title, fields } = cardFor(item);
  const top = (
    <>
      {title}
      <MoveButtons path={item.path} label={item.label} count={items.length} onMove={onMove} />
      {remove}
    </>
  );
  return <Card top={top}>{fields}</Card>;
}

/** What a list's Add button calls one more, by what its forms are. */
function nounFor(schema: z.ZodArray, path: FieldProps['path']): string {
  if (!hasForms(required(schema.element))) return '';
  return path.includes('when') ? ' condition' : ' effect';
}

export function ListFields(props: ListProps) {
  const { schema, value, fallback, path, onChange } = props;
  const editor = useEditor();
  const items = (value ?? []) as unknown[];
  const named = namedBy(schema.element);
  const wants = schema.element instanceof z.ZodTuple ? 'points' : named && 'ids';
  const hasRoom = items.length < boundsOf(schema).maximum;
  const inherited = Array.isArray(fallback) ? fallback.length : 0;
  if (value === undefined && inherited > 0) {
    return <AddButton label={`Change the kind’s ${inherited}`} onClick={() => onChange(fallback)} />;
  }
  const add = () => onChange([...items, firstValue(schema.element, editor, [...path, items.length])]);
  return (
    <>
      {named && value === undefined && <p class="hint">Every enemy, unless you name some.</p>}
      <Paged items={items}>{(_, index) => <ListItem key={index} {...props} index={index} />}</Paged>
      <div class="ed-buttons">
        {hasRoom && wants && <PickButton path={path} wants={wants} named={named} label="Click on the map" showsLabel />}
        {hasRoom && wants !== 'points' && (
          <AddButton label={`Add${nounFor(schema, path)}`} lack={lackFor(editor.level, schema)} onClick={add} />
        )}
        {inherited > 0 && (
          <button type="button" class="ed-button" onClick={() => onChange(undefined)}>
            Use the kind’s
          </button>
        )}
      </div>
    </>
  );
}

/** A list of kinds, as a box to tick for each. */
export function KindToggles({ group, value, fallback, path, onChange }: FieldProps & { group: KindGroup }) {
  const { level } = useEditor();
  // Hostility is mutual, and adds up: either faction can declare it, and only that one can take it back.
  const isMutual = path.at(-1) === 'hostile';
  const mutual = isMutual ? (catalogOf(level).factions.byKind.get(String(path.at(-2)))?.hostile ?? []) : [];
  const listed = (value ?? (isMutual ? undefined : fallback) ?? []) as string[];
  return (
    <div class="ed-toggles">
      {[...new Set([...kindsIn(level, group, path), ...listed])].map((kind) => {
        const isListed = listed.includes(kind);
        const isFixed = !isListed && mutual.includes(kind);
        return (
          <label key={kind} title={isFixed ? `Set by ${kind}. Hostility goes both ways.` : undefined}>
            <input
              type="checkbox"
              checked={isListed || isFixed}
              disabled={isFixed}
              onChange={() => onChange(isListed ? listed.filter((other) => other !== kind) : [...listed, kind])}
            />
            {kind}
          </label>
        );
      })}
    </div>
  );
}
