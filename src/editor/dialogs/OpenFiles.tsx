import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { formatProblem, type Problem } from '../../level/problems.ts';
import { listOf } from '../../level/text/words.ts';
import { baseNameOf } from '../../pack/files.ts';
import { type Brought, bring } from '../../storage/pickedFiles.ts';
import { type MapChoices, MapOptions } from '../../ui/menus/MapOptions.tsx';
import { Paged } from '../../ui/Paged.tsx';
import { chooseFiles } from '../files.ts';
import { addMission } from '../model/missions.ts';
import { type Opening, readForEditing } from '../model/opening.ts';
import { type PackOpening, readPackForEditing } from '../model/packOpening.ts';
import type { PanelProps } from '../panels/CommandButton.tsx';
import { packAmong } from '../pickedPack.ts';
import type { EditorSession } from '../session.ts';
import { goToProblem, MendBox } from './MendBox.tsx';
import { PackReview } from './PackReview.tsx';
import { WallsPreview } from './WallsPreview.tsx';

const LONGEST_MENDABLE_TEXT = 500_000;

interface OpenProps extends PanelProps {
  /** Whether the level becomes a mission of the open pack. */
  joinsPack?: boolean;
}

interface ReviewProps extends OpenProps {
  brought: Brought;
  onFile(file?: string): void;
  /** Left out for a zip, to which nothing can be added. */
  onMoreFiles?(fromFolder: boolean): void;
}

function headline(name: string, { level, imported, namesMap }: Opening): string {
  if (!level) return `${name} cannot be opened as it is.`;
  if (!imported) return `The editor cannot keep all of ${name}.`;
  const contents = level.scenery ? 'walls, entities and art' : 'walls and entities';
  return namesMap
    ? `${name} opens with a copy of its map’s ${contents}, and then no longer follows that file. Its comments and unknown keys are dropped.`
    : `${name} opens as a level with its ${contents}. Later changes to the file do not reach it.`;
}

/** Opens a file at once if all of it can be kept. Otherwise it first says what cannot. */
function Review({ session, brought, joinsPack, onFile, onMoreFiles }: ReviewProps) {
  const [choices, choose] = useState<MapChoices>({});
  const [content, setContent] = useState(brought.content);
  const opening = useMemo(() => readForEditing(content, { ...brought, ...choices }), [content, choices]);
  const { level, problems, hasComments, imported, missing, text } = opening;
  const isMended = content !== brought.content;
  const isWhole = !imported && !hasComments && problems.length === 0;
  const canMend = isMended || (!imported && problems.length > 0 && text !== '' && text.length <= LONGEST_MENDABLE_TEXT);
  const box = useRef<HTMLTextAreaElement>(null);

  const listed = (problem: Problem, index: number) => (
    <li key={index}>
      {canMend && problem.file === brought.name ? (
        <button type="button" onClick={() => box.current && goToProblem(box.current, problem)}>
          {formatProblem(problem)}
        </button>
      ) : (
        formatProblem(problem)
      )}
    </li>
  );

  function open(): void {
    if (!level) return;
    if (!joinsPack) return session.loadAsDraft(level);
    session.editor.change((open) => addMission(open, level), []);
    session.show(null);
  }
  useLayoutEffect(() => {
    if (isWhole && !isMended && brought.files.length < 2) open();
  }, []);

  return (
    <>
      <div role="alert" class="ed-review">
        <p>
          {level && isWhole ? `${isMended ? 'Now all' : 'All'} of it can be kept.` : headline(brought.name, opening)}
        </p>
        {hasComments && <p>Its comments are dropped.</p>}
        {level && !imported && problems.length > 0 && <p>What is at fault here is dropped, or changed to fit:</p>}
        <ul>
          <Paged items={problems}>{listed}</Paged>
        </ul>
      </div>
      {missing.length > 0 && onMoreFiles && (
        <p class="ed-note ed-offer">
          It needs {listOf(missing.map(baseNameOf), 'and')}.
          <span class="ed-buttons">
            <button type="button" class="ed-button" onClick={() => onMoreFiles(false)}>
              Add files…
            </button>
            <button type="button" class="ed-button" onClick={() => onMoreFiles(true)}>
              Add a folder…
            </button>
          </span>
        </p>
      )}
      {imported && level && !canMend && <WallsPreview level={level} />}
      <MapOptions
        offer={{ wallLayers: [], levels: [], ...imported, files: brought.files }}
        choices={{ ...choices, file: brought.name }}
        choose={(chosen) => (chosen.file === brought.name ? choose(chosen) : onFile(chosen.file))}
      />
      {canMend && <MendBox text={typeof content === 'string' ? content : text} box={box} onText={setContent} />}
      <div class="ed-buttons">
        <button type="button" class="ed-button primary" disabled={!level} onClick={open}>
          {joinsPack ? 'Add to the pack' : 'Open as a new draft'}
        </button>
        <span class="hint">Your file stays as it is.</span>
      </div>
    </>
  );
}

/** Null if the files were for another part of the game, which has taken them. */
async function read(
  session: EditorSession,
  files: readonly File[],
  chosen?: string,
): Promise<Brought | PackOpening | null> {
  const pack = await packAmong(files);
  if (pack) return readPackForEditing(pack.source, pack.title);
  return (await session.host.opensElsewhere(files)) ? null : (await bring(files)).take(chosen);
}

export function OpenFiles({
  session,
  files,
  joinsPack,
  chosen,
}: OpenProps & { files: readonly File[]; chosen?: string }) {
  const [result, setResult] = useState<Brought | PackOpening | Error | null>(null);
  useEffect(() => {
    let isWanted = true;
    const settle = (outcome: typeof result) => isWanted && (outcome ? setResult(outcome) : session.show(null));
    setResult(null);
    read(session, files, chosen).then(settle, settle);
    return () => {
      isWanted = false;
    };
  }, [files]);
  if (!result) return <p>Reading…</p>;
  if (result instanceof Error) return <p role="alert">{result.message}</p>;
  if ('notes' in result) return <PackReview session={session} opening={result} />;
  const take = (file?: string) => Promise.resolve(file).then(result.take).then(setResult, setResult);
  const addFiles = (webkitdirectory: boolean) =>
    chooseFiles((more) => session.show({ name: 'open', files: [...files, ...more], joinsPack, chosen: result.name }), {
      webkitdirectory,
    });
  const isLoose = files.some(({ name }) => baseNameOf(name) === baseNameOf(result.name));
  return (
    <Review
      key={result.name}
      session={session}
      brought={result}
      joinsPack={joinsPack}
      onFile={take}
      onMoreFiles={isLoose ? addFiles : undefined}
    />
  );
}
