import { capitalized } from '../../ui/format.ts';
import { Paged } from '../../ui/Paged.tsx';
import type { Editor } from '../editor.ts';
import { entityAt } from '../model/cast.ts';
import type { Finding } from '../model/check.ts';

function goTo(editor: Editor, { at, path, mission }: Finding): void {
  if (mission !== undefined) return editor.openMission(mission);
  if (at) editor.camera.goTo(at);
  const placed = at && (path[0] === 'grid' || path[0] === 'legend') ? entityAt(editor.level, at) : undefined;
  editor.show(placed === undefined ? path : ['entities', placed]);
  if (editor.tab === 'entity' && editor.selection.length > 0) editor.set({ tool: 'select' });
}

/** The checker speaks to someone typing a file. Here, things come from the palette and the forms. */
const EDITOR_TERMS: readonly (readonly [RegExp, string])[] = [
  [/; add (one|\{.*\}) to "entities".*$/, '; place one from the left'],
  [/must be a name, not ""$/, 'is empty; choose one, or click it on the map'],
  [/; give an entity that "id"$/, '; choose another, or click one on the map'],
  [/; give an objective that "id"$/, '; choose another'],
  [/, or define it under "\w+"$/, ', or add it in the Kinds tab'],
  [/; put a "\+" there in the grid$/, '; paint a door there, or drag the lock to one'],
  [/; give it "hidden": true$/, '; tick Hidden on that objective'],
  [/; give it an "id", and a trigger a "reveal" for that$/, '; give a trigger the effect “Reveal an objective”'],
  [/needs "(on|at)": .*, or "(on|at)": .*$/, 'needs a place under At, or a unit under On unit'],
  [/; a position is \[column, row\], counted from 0$/, ''],
];

const inEditorTerms = (message: string) =>
  capitalized(EDITOR_TERMS.reduce((text, [said, meant]) => text.replace(said, meant), message));

export function ProblemList({ editor }: { editor: Editor }) {
  const { findings } = editor;
  return (
    <section class="ed-problems" aria-label="Problems" data-worst={findings[0]?.severity}>
      <h2 aria-live="polite">{findings.length > 0 ? `Problems (${findings.length})` : 'No problems'}</h2>
      <div>
        <Paged items={findings}>
          {(finding, index) => (
            <button key={index} type="button" class={finding.severity} onClick={() => goTo(editor, finding)}>
              <b>{finding.severity}</b> {inEditorTerms(finding.message)}
            </button>
          )}
        </Paged>
      </div>
    </section>
  );
}
