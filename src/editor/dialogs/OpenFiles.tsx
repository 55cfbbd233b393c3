import { useEffect, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { formatProblem } from '../../level/problems.ts';
import { type Brought, bring } from '../../storage/pickedFiles.ts';
import { type MapChoices, MapOptions } from '../../ui/menus/MapOptions.tsx';
import { Paged } from '../forms/parts.tsx';
import { type Opening, readForEditing } from '../model/opening.ts';
import type { PanelProps } from '../panels/CommandButton.tsx';

const LONGEST_MENDABLE_TEXT = 500_000;

function headline(name: string, { level, imported }: Opening): string {
  if (!level) return `${name} cannot be opened as it is.`;
  if (imported)
    return `${name} opens as a level with its tiles and entities, but not its layers, pictures or other data.`;
  return `The editor cannot keep all of ${name}.`;
}

/** Opens a file at once if all of it can be kept. Otherwise it first says what cannot. */
function Review({ session, brought }: PanelProps & { brought: Brought }) {
  const [choices, choose] = useState<MapChoices>({});
  const [content, setContent] = useState(brought.content);
  const opening = useMemo(() => readForEditing(content, { ...brought, ...choices }), [content, choices]);
  const { level, problems, hasComments, imported, text } = opening;
  const isMended = content !== brought.content;
  const isWhole = !imported && !hasComments && problems.length === 0;
  const canMend = !imported && text !== '' && text.length <= LONGEST_MENDABLE_TEXT && (isMended || problems.length > 0);

  function open(): void {
    if (!level) return;
    session.load(level);
    session.save(true);
  }
  useLayoutEffect(() => {
    if (isWhole && !isMended) open();
  }, []);

  return (
    <>
      <div role="alert" class="ed-review">
        <p>{level && isWhole ? 'Now all of it can be kept.' : headline(brought.name, opening)}</p>
        {hasComments && <p>Its comments are dropped.</p>}
        {level && !imported && problems.length > 0 && <p>What is at fault here is dropped, or changed to fit:</p>}
        <ul>
          <Paged items={problems}>{(problem, index) => <li key={index}>{formatProblem(problem)}</li>}</Paged>
        </ul>
      </div>
      {imported && <MapOptions offer={imported} choices={choices} choose={choose} />}
      {canMend && (
        <label class="ed-mend">
          You can mend the text here:
          <textarea
            rows={10}
            spellcheck={false}
            value={typeof content === 'string' ? content : text}
            onInput={({ currentTarget }) => setContent(currentTarget.value || ' ')}
          />
        </label>
      )}
      <div class="ed-buttons">
        <button type="button" class="ed-button primary" disabled={!level} onClick={open}>
          Open as a new draft
        </button>
        <span class="hint">Your file stays as it is.</span>
      </div>
    </>
  );
}

export function OpenFiles({ session, files }: PanelProps & { files: readonly File[] }) {
  const [result, setResult] = useState<Brought | Error | null>(null);
  useEffect(() => {
    let isWanted = true;
    const settle = (outcome: Brought | Error) => isWanted && setResult(outcome);
    setResult(null);
    void session.host.opensElsewhere(files).then((isTaken) => {
      if (!isTaken) bring(files).then(settle, settle);
      else if (isWanted) session.show(null);
    });
    return () => {
      isWanted = false;
    };
  }, [files]);
  if (!result) return <p>Reading…</p>;
  return result instanceof Error ? <p role="alert">{result.message}</p> : <Review session={session} brought={result} />;
}
