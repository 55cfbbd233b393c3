import { capitalized } from '../../ui/format.ts';
import type { Editor } from '../editor.ts';
import { Paged } from '../forms/parts.tsx';
import { entityAt } from '../model/cast.ts';
import type { Finding } from '../model/check.ts';

function goTo(editor: Editor, { at, section, item }: Finding): void {
  if (at) editor.camera.goTo(at);
  if (section === 'triggers') return editor.set({ tab: 'mission', trigger: item ?? null });
  if (section === 'objectives') return editor.set({ tab: 'mission' });
  const entity = section === 'entities' && item !== undefined ? item : at && entityAt(editor.level, at);
  if (entity === undefined || section === 'waves') return editor.set({ tab: 'level' });
  editor.select([entity]);
  editor.set({ tool: 'select' });
}

/** The checker speaks to someone typing a file. Here, an entity comes from the palette. */
const inEditorTerms = (message: string) =>
  capitalized(
    message
      .replace(/; add (one|\{.*\}) to "entities".*$/, '; place one from the left')
      .replace(/must be a name, not ""$/, 'is empty; choose one, or click it on the map'),
  );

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
