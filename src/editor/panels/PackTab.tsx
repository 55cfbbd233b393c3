import { levelSchema } from '../../level/schema.ts';
import { cleanPath, foldPath } from '../../pack/files.ts';
import { PACK_LIMITS } from '../../pack/limits.ts';
import { missionSchema, packSchema } from '../../pack/schema.ts';
import { FILES } from '../commands.ts';
import type { Editor } from '../editor.ts';
import { chooseFiles } from '../files.ts';
import { Card, MoveButtons } from '../forms/Card.tsx';
import { Field, ObjectFields } from '../forms/Field.tsx';
import { EnteredInput, RemoveButton } from '../forms/inputs.tsx';
import { AddButton, Row } from '../forms/parts.tsx';
import { fieldAt } from '../forms/props.ts';
import { addMission, moveMission, removeMission, startPack } from '../model/missions.ts';
import { type MissionDraft, missionsOf, PACK, type PackDraft, packOf, SHARED, withoutPack } from '../model/pack.ts';
import { filesOfPack } from '../model/packExport.ts';
import { setIn } from '../model/paths.ts';
import { STARTER } from '../model/starter.ts';
import { CommandButton, type PanelProps } from './CommandButton.tsx';

/** The Kinds tab has these, or the editor sets them itself. */
const NOT_IN_FORM = ['version', 'missions', 'content', 'factions', 'looks', 'sounds'];

function MissionFields({ editor, pack }: { editor: Editor; pack: PackDraft }) {
  const { entry, isMap } = pack.missions[pack.open];
  const path = [PACK, 'missions', pack.open, 'entry'];
  function renameFile(typed: string): string | undefined {
    const file = cleanPath(typed.trim().replace(/(\.json)?$/i, '.json'));
    if (!file || file.startsWith('.json')) return 'Give a name inside the pack, like vault.json.';
    const others = [...filesOfPack(editor.level).keys()]
      .map(foldPath)
      .filter((other) => other !== foldPath(entry.level));
    if (others.includes(foldPath(file))) return 'The pack has a file of that name.';
    editor.change((level) => setIn(level, [...path, 'level'], file));
    return undefined;
  }
  return (
    <>
      <Field {...fieldAt(editor, ['name'], levelSchema.shape.name, 'Title')} fallback="Untitled" />
      <Row label="File" tip="Its file in the zip. Players’ progress in it is saved under this name.">
        {isMap ? entry.level : <EnteredInput label="File" value={entry.level} maxLength={200} onEnter={renameFile} />}
      </Row>
      <ObjectFields
        {...fieldAt(editor, path, missionSchema, '')}
        schema={missionSchema}
        omits={['level', 'walls', 'ldtkLevel']}
      />
    </>
  );
}

function Missions({ editor, pack }: { editor: Editor; pack: PackDraft }) {
  const missions = missionsOf(editor.level);
  const canOpenOthers = missions.filter(({ level }) => level).length > 1;
  const card = ({ level, entry }: MissionDraft, index: number) => {
    const [label, isOpen] = [`mission ${index + 1}`, index === pack.open];
    const move = (to: number) => editor.change((before) => moveMission(before, index, to));
    const top = (
      <>
        <button
          type="button"
          class="ed-summary"
          aria-current={isOpen}
          disabled={!level}
          onClick={() => editor.openMission(index)}
        >
          <b>{index + 1}</b> {level ? level.name || 'Untitled' : `${entry.level} (cannot be opened)`}
        </button>
        <MoveButtons path={[PACK, 'missions', index]} label={label} count={missions.length} onMove={move} />
        {(canOpenOthers || !isOpen) && (
          <RemoveButton
            label={`Remove ${label}`}
            onClick={() => editor.change((before) => removeMission(before, index), [])}
          />
        )}
      </>
    );
    return (
      <Card key={index} top={top} isOpen={isOpen}>
        {isOpen && <MissionFields editor={editor} pack={pack} />}
      </Card>
    );
  };
  return <>{missions.map(card)}</>;
}

function NoPack({ session }: PanelProps) {
  const { editor } = session;
  const start = () => {
    editor.change(startPack);
    editor.set({ showsShared: !editor.level.content });
  };
  return (
    <>
      <p class="hint">
        A pack is a row of missions that share kinds, pictures and sounds, and is passed on as one zip.
      </p>
      <div class="ed-buttons">
        <button type="button" class="ed-button primary" onClick={start}>
          Start a pack with this level
        </button>
      </div>
    </>
  );
}

function Pack({ session, pack }: PanelProps & { pack: PackDraft }) {
  const { editor } = session;
  const { length } = pack.missions;
  const add = () => editor.change((level) => addMission(level, { ...STARTER, name: `Mission ${length + 1}` }), []);
  const copy = () => editor.change((level) => addMission(level, withoutPack(level)), []);
  const addFile = () => chooseFiles((files) => session.show({ name: 'open', files, joinsPack: true }));
  return (
    <>
      <ObjectFields
        {...fieldAt(editor, SHARED, packSchema, '')}
        schema={packSchema}
        omits={NOT_IN_FORM}
        fallback={{ name: pack.title }}
      />
      <h2>Missions</h2>
      <Missions editor={editor} pack={pack} />
      {length < PACK_LIMITS.missions && (
        <div class="ed-buttons">
          <AddButton label="New mission" onClick={add} />
          <AddButton label="Copy of this one" onClick={copy} />
          <AddButton label="From a file" onClick={addFile} />
        </div>
      )}
      <p class="hint">What the missions share is in the Kinds tab. Export writes the whole pack as a zip.</p>
    </>
  );
}

export function PackTab({ session }: PanelProps) {
  const pack = packOf(session.editor.level);
  return (
    <>
      {pack ? <Pack session={session} pack={pack} /> : <NoPack session={session} />}
      <h2>Open a pack</h2>
      <div class="ed-buttons">
        <CommandButton session={session} command={{ ...FILES.open, label: 'Open a zip' }} />
        <CommandButton session={session} command={FILES.openFolder} />
      </div>
    </>
  );
}
