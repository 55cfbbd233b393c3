import type { ComponentChildren } from 'preact';
import { conditionSchema, type Lock, lockSchema, objectiveSchema, triggerSchema } from '../../level/schema.ts';
import { showPoint } from '../../level/text/words.ts';
import type { Schema } from '../../level/tidy/schemaFacts.ts';
import { Paged } from '../../ui/Paged.tsx';
import { TOOLS } from '../commands.ts';
import type { Editor, Picking } from '../editor.ts';
import { ClosingCard, MoveButtons } from '../forms/Card.tsx';
import { firstValue, lackFor } from '../forms/defaults.ts';
import { Contents } from '../forms/Field.tsx';
import { RemoveButton, useEditor } from '../forms/inputs.tsx';
import { formsOffered, wordsFor } from '../forms/labels.ts';
import { AddButton } from '../forms/parts.tsx';
import { fieldAt, levelField } from '../forms/props.ts';
import { reordered } from '../model/paths.ts';
import { nameOfForm } from '../model/schemas.ts';
import { CommandButton, type PanelProps } from './CommandButton.tsx';
import { objectiveSummary, triggerSummary } from './summaries.ts';

type Section = 'objectives' | 'triggers' | 'locks';

/** What the map is asked for as soon as a trigger is added. A joined condition is made from one of the others. */
const STARTERS = new Map<string, Omit<Picking, 'path'> | null>(
  Object.entries({
    ...{ seconds: null, enter: { wants: 'area' }, use: { wants: 'point' }, down: { wants: 'id' }, hpBelow: null },
    ...{
      spotted: null,
      status: null,
      joined: { wants: 'id' },
      collect: { wants: 'id', named: 'pickup' },
      variable: null,
    },
  } as const),
);

interface CardsProps<Item> {
  section: Section;
  schema: Schema;
  /** With its number, what each is called. */
  prefix: string;
  items: readonly Item[] | undefined;
  summary(item: Item): ComponentChildren;
}

function Cards<Item>({ section, schema, prefix, items = [], summary }: CardsProps<Item>) {
  const editor = useEditor();
  const list = levelField(editor, section);
  const [openSection, openIndex] = editor.opened ?? [];
  const open = openSection === section && typeof openIndex === 'number' ? openIndex : null;
  /** The open card stays open, wherever it goes. */
  const rearrange = (order: readonly number[]) => {
    const isGone = order.length === 0 && section !== 'objectives';
    list.onChange(isGone ? undefined : order.map((index) => items[index]));
    if (open !== null) editor.set({ opened: order.includes(open) ? [section, order.indexOf(open)] : null });
  };
  const card = (item: Item, index: number) => {
    const field = fieldAt(editor, [section, index], schema, `${prefix}${index + 1}`);
    const move = (to: number) => rearrange(reordered([...items.keys()], index, to));
    const top = (
      <>
        <b>{section === 'triggers' ? field.label : index + 1}</b> {summary(item)}
      </>
    );
    const tools = (
      <>
        {section !== 'locks' && (
          <MoveButtons path={field.path} label={field.label} count={items.length} onMove={move} />
        )}
        <RemoveButton
          label={`Remove ${field.label}`}
          onClick={() => rearrange([...items.keys()].toSpliced(index, 1))}
        />
      </>
    );
    return (
      <ClosingCard key={index} path={field.path} top={top} tools={tools}>
        <Contents {...field} />
      </ClosingCard>
    );
  };
  return (
    <Paged items={items} reaches={open}>
      {card}
    </Paged>
  );
}

/** Adds an item, opens its card, and returns its path. */
function append(editor: Editor, section: Section, schema: Schema, item: unknown) {
  const path = [section, editor.level[section]?.length ?? 0];
  fieldAt(editor, path, schema, '').onChange(item);
  editor.show(path);
  return path;
}

function Objectives({ editor }: { editor: Editor }) {
  const { objectives } = editor.level;
  const add = () => append(editor, 'objectives', objectiveSchema, firstValue(objectiveSchema, editor));
  return (
    <>
      <h2>Objectives</h2>
      {!objectives && <p class="hint">Automatic: reach the exit if there is one, or else down every enemy.</p>}
      {objectives?.length === 0 && <p class="hint">None: a sandbox, which is never won.</p>}
      <Cards
        section="objectives"
        schema={objectiveSchema}
        prefix="Objective "
        items={objectives}
        summary={objectiveSummary}
      />
      <div class="ed-buttons">
        <AddButton label="Add objective" onClick={add} />
        {objectives?.length === 0 && (
          <button type="button" class="ed-button" onClick={() => levelField(editor, 'objectives').onChange(undefined)}>
            Make automatic
          </button>
        )}
      </div>
    </>
  );
}

function Triggers({ editor }: { editor: Editor }) {
  const starters = formsOffered(conditionSchema).filter((form) => STARTERS.has(nameOfForm(form)));
  const add = (form: (typeof starters)[number]) => {
    const effect = firstValue(triggerSchema.shape.do.element, editor, ['triggers']);
    const path = append(editor, 'triggers', triggerSchema, { when: firstValue(form, editor), do: [effect] });
    const asked = STARTERS.get(nameOfForm(form));
    if (asked) editor.set({ picking: { ...asked, path: [...path, 'when', nameOfForm(form)] } });
  };
  return (
    <>
      <h2>Triggers</h2>
      <Cards
        section="triggers"
        schema={triggerSchema}
        prefix="T"
        items={editor.level.triggers}
        summary={triggerSummary}
      />
      <div class="ed-buttons">
        {starters.map((form) => (
          <AddButton
            key={nameOfForm(form)}
            label={wordsFor(form).title}
            lack={lackFor(editor.level, form)}
            onClick={() => add(form)}
          />
        ))}
      </div>
    </>
  );
}

const lockSummary = ({ at, key }: Lock) => `Door at ${showPoint(at)}, ${key ? `opened by ${key}` : 'with no key'}`;

export const MissionTab = ({ session }: PanelProps) => (
  <>
    <Objectives editor={session.editor} />
    <Triggers editor={session.editor} />
    <h2>Locks</h2>
    <Cards
      section="locks"
      schema={lockSchema}
      prefix="Lock "
      items={session.editor.level.locks}
      summary={lockSummary}
    />
    <div class="ed-buttons">
      <CommandButton
        session={session}
        command={{ ...TOOLS.lock, label: 'Lock a door' }}
        isOn={session.editor.tool === 'lock'}
      >
        + Lock a door
      </CommandButton>
    </div>
  </>
);
