import { type Trigger, triggerSchema } from '../../level/schema.ts';
import type { Editor } from '../editor.ts';
import { firstValue } from '../forms/defaults.ts';
import { Contents } from '../forms/Field.tsx';
import { RemoveButton } from '../forms/inputs.tsx';
import { AddButton, Paged } from '../forms/parts.tsx';
import { setIn } from '../model/paths.ts';
import { formOf, formsOf, nameOfForm } from '../model/schemas.ts';
import type { PanelProps } from './CommandButton.tsx';
import { fieldAt, levelField } from './levelField.ts';

const { when: CONDITION, do: ACTIONS } = triggerSchema.shape;
const STARTERS = new Map(Object.entries({ seconds: 'Timer', enter: 'Area', down: 'Unit down' }));

function summaryOf({ when, do: actions }: Trigger): string {
  const cause = 'seconds' in when ? `After ${when.seconds} s` : 'down' in when ? `${when.down} down` : 'In the area';
  return `${cause} → ${actions.map((action) => nameOfForm(formOf(ACTIONS.element, action))).join(', ') || 'nothing'}`;
}

function Objectives({ editor }: { editor: Editor }) {
  const field = levelField(editor, 'objectives');
  const { objectives } = editor.level;
  return (
    <>
      <h2>Objectives</h2>
      {!objectives && <p class="hint">Automatic: reach the exit if there is one, or else down every enemy.</p>}
      {objectives?.length === 0 && <p class="hint">None: a sandbox, which is never won.</p>}
      <Contents {...field} label="Objective" />
      {objectives?.length === 0 && (
        <button type="button" class="ed-button" onClick={() => field.onChange(undefined)}>
          Make automatic
        </button>
      )}
    </>
  );
}

function addTrigger(editor: Editor, form: ReturnType<typeof formOf>): void {
  const index = editor.level.triggers?.length ?? 0;
  const name = nameOfForm(form);
  const trigger = { when: firstValue(form, editor), do: [{ message: 'Look out!' }] };
  editor.change((level) => setIn(level, ['triggers', index], trigger));
  const wants = name === 'enter' ? 'area' : 'id';
  editor.set({
    trigger: index,
    picking: name === 'seconds' ? null : { path: ['triggers', index, 'when', name], wants },
  });
}

function TriggerCard({ editor, trigger, index }: { editor: Editor; trigger: Trigger; index: number }) {
  const isOpen = editor.trigger === index;
  const field = fieldAt(editor, ['triggers', index], triggerSchema, `T${index + 1}`);
  const remove = () => {
    editor.set({ trigger: null, picking: null });
    field.onChange(undefined);
  };
  return (
    <div class="ed-card ed-trigger">
      <button
        type="button"
        class="name"
        aria-expanded={isOpen}
        onClick={() => editor.set({ trigger: isOpen ? null : index, picking: null })}
      >
        <b>{field.label}</b> {summaryOf(trigger)}
      </button>
      {isOpen && <Contents {...field} />}
      <RemoveButton label={`Remove ${field.label}`} onClick={remove} />
    </div>
  );
}

export const MissionTab = ({ session: { editor } }: PanelProps) => (
  <>
    <Objectives editor={editor} />
    <h2>Triggers</h2>
    <Paged items={editor.level.triggers ?? []} reaches={editor.trigger}>
      {(trigger, index) => <TriggerCard key={index} editor={editor} trigger={trigger} index={index} />}
    </Paged>
    <div class="ed-buttons">
      {formsOf(CONDITION).map((form) => {
        const name = nameOfForm(form);
        return <AddButton key={name} label={STARTERS.get(name) ?? name} onClick={() => addTrigger(editor, form)} />;
      })}
    </div>
  </>
);
