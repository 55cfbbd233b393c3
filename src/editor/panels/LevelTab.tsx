import { useState } from 'preact/hooks';
import { atmosphereOf } from '../../content/atmosphere.ts';
import { LIMITS } from '../../level/limits.ts';
import type { Editor } from '../editor.ts';
import { Field } from '../forms/Field.tsx';
import { Row } from '../forms/parts.tsx';
import { levelField } from '../forms/props.ts';
import { resizeTo } from '../handles.ts';
import { withoutArt } from '../model/art.ts';
import { hasNobodyToFight } from '../model/garrison.ts';
import { boxOf, sizeOf } from '../model/grid.ts';
import { artBytes, sizeInWords } from '../model/sizes.ts';
import type { PanelProps } from './CommandButton.tsx';
import { FurnitureRow } from './FurnitureForms.tsx';

const ANCHORS = ['top', 'middle', 'bottom'].flatMap((row, y) =>
  ['left', 'center', 'right'].map((column, x) => ({ name: `${row} ${column}`, x: x / 2, y: y / 2 })),
);

function SizeForm({ editor, width, height }: { editor: Editor; width: number; height: number }) {
  const [anchor, setAnchor] = useState(ANCHORS[0]);
  const submit = (event: Event) => {
    event.preventDefault();
    const [columns, rows] = new FormData(event.currentTarget as HTMLFormElement).getAll('side').map(Number);
    const [left, top] = [Math.round((width - columns) * anchor.x) + 0, Math.round((height - rows) * anchor.y) + 0];
    resizeTo(editor, { left, top, right: left + columns - 1, bottom: top + rows - 1 });
    editor.camera.fit(boxOf(editor.level));
  };
  const side = { type: 'number', name: 'side', min: 1, max: LIMITS.side, required: true } as const;
  return (
    <form class="ed-size" onSubmit={submit}>
      <Row label="Size" tip="Columns and rows. You can also drag the knobs on the map’s edges.">
        <input {...side} aria-label="Columns" defaultValue={String(width)} />×
        <input {...side} aria-label="Rows" defaultValue={String(height)} />
      </Row>
      <Row label="Keep at" tip="Where the level as it is now goes. New ground is wall.">
        <div class="ed-anchors">
          {ANCHORS.map((each) => (
            <button
              key={each.name}
              type="button"
              class="ed-button"
              aria-label={each.name}
              aria-pressed={each === anchor}
              onClick={() => setAnchor(each)}
            />
          ))}
        </div>
        <button type="submit" class="ed-button">
          Resize
        </button>
      </Row>
    </form>
  );
}

const FillOffer = ({ session }: PanelProps) => (
  <p class="ed-note ed-offer">
    There is nobody to fight.
    <button type="button" class="ed-button" onClick={() => session.fillWithEnemies(Date.now() >>> 0)}>
      Fill with enemies
    </button>
  </p>
);

const ArtRow = ({ editor }: { editor: Editor }) => (
  <>
    <Row label="Map’s art" tip={`It adds ${sizeInWords(artBytes(editor.level))} to the level’s file and its draft.`}>
      <button
        type="button"
        class="ed-button"
        aria-pressed={!editor.showsArt}
        onClick={() => editor.set({ showsArt: !editor.showsArt })}
      >
        Plain tiles
      </button>
      <button type="button" class="ed-button" onClick={() => editor.change(withoutArt)}>
        Remove art
      </button>
    </Row>
    <p class="hint">Tiles that you change are drawn in the theme. Plain tiles shows where the walls are.</p>
  </>
);

export function LevelTab({ session }: PanelProps) {
  const { editor } = session;
  const { width, height } = sizeOf(editor.level.grid);
  return (
    <>
      {hasNobodyToFight(editor.committed) && <FillOffer session={session} />}
      <Field {...levelField(editor, 'name')} fallback="Untitled" />
      <Field {...levelField(editor, 'briefing')} />
      <Field {...levelField(editor, 'theme')} fallback="compound" />
      {(['time', 'weather', 'ambience'] as const).map((key) => (
        <Field key={key} {...levelField(editor, key)} fallback={atmosphereOf({ theme: editor.level.theme })[key]} />
      ))}
      <FurnitureRow editor={editor} />
      {editor.level.scenery && <ArtRow editor={editor} />}
      <SizeForm key={`${width} ${height}`} editor={editor} width={width} height={height} />
      <Field {...levelField(editor, 'waves')} />
      <Field {...levelField(editor, 'lamps')} />
    </>
  );
}
