import { lampSchema, USUAL_LAMP } from '../../content/atmosphere.ts';
import { type PlacedPiece, placedPieceSchema } from '../../level/furniture.ts';
import { pictureUrl } from '../../view/furniture/pictures.ts';
import { EDITS } from '../commands.ts';
import type { Editor } from '../editor.ts';
import { ObjectFields } from '../forms/Field.tsx';
import { NumberInput } from '../forms/inputs.tsx';
import { Row } from '../forms/parts.tsx';
import { fieldAt } from '../forms/props.ts';
import { changePiece } from '../furnishing.ts';
import { boxOfPiece, pieceOf } from '../model/furniture.ts';
import { reordered, setIn } from '../model/paths.ts';
import { CommandButton, type PanelProps } from './CommandButton.tsx';
import { nameOfPiece } from './FurnitureShelves.tsx';

const SIDES = placedPieceSchema.shape.size.unwrap().def.items;

export function PieceForm({ session, index, value }: PanelProps & { index: number; value: PlacedPiece }) {
  const { editor } = session;
  const { ground, on } = pieceOf(value);
  const { left, top, right, bottom } = boxOfPiece(value);
  const size: [number, number] = [right - left + 1, bottom - top + 1];
  const pieces = editor.level.furniture ?? [];
  const restack = (to: number) => {
    editor.change((level) => ({ ...level, furniture: reordered(pieces, index, to) }));
    editor.show(['furniture', to]);
  };
  const removeLook = () => {
    editor.change((level) => setIn(level, ['furniture', index], undefined));
    editor.set({ opened: null });
  };
  return (
    <>
      <div class="ed-subject">
        <img src={pictureUrl(value.kind)} alt="" />
        <h2 class="name">{nameOfPiece(value.kind)}</h2>
        <CommandButton session={session} command={EDITS.turn} icon="turn" />
        <CommandButton session={session} command={EDITS.remove} icon="remove" />
      </div>
      <p class="hint">
        {ground
          ? `It lies on the ${on} in its area. Drag its knob to size it.`
          : `It stops what a tile of ${on} stops. Drag it or use the arrow keys to move it.`}
      </p>
      {ground && (
        <Row label="Size" tip="Columns and rows.">
          {['Columns', 'Rows'].map((label, axis) => (
            <NumberInput
              key={label}
              schema={SIDES[axis]}
              label={label}
              value={size[axis]}
              onChange={(side) =>
                changePiece(editor, (placed) => ({ ...placed, size: setIn(size, [axis], side ?? 1) }))
              }
            />
          ))}
        </Row>
      )}
      <div class="ed-buttons">
        <button
          type="button"
          class="ed-button"
          disabled={index === pieces.length - 1}
          onClick={() => restack(pieces.length - 1)}
        >
          Bring to the top
        </button>
        <button type="button" class="ed-button" disabled={index === 0} onClick={() => restack(0)}>
          Send to the bottom
        </button>
        {!ground && on !== 'floor' && (
          <button type="button" class="ed-button" onClick={removeLook}>
            Delete, but keep its tiles
          </button>
        )}
      </div>
    </>
  );
}

export function LampForm({ session, index }: PanelProps & { index: number }) {
  const field = fieldAt(session.editor, ['lamps', index], lampSchema, 'Lamp');
  return (
    <>
      <div class="ed-subject">
        <h2 class="name">Lamp</h2>
        <CommandButton session={session} command={EDITS.remove} icon="remove" />
      </div>
      <ObjectFields key={index} {...field} schema={lampSchema} fallback={USUAL_LAMP} />
      <p class="hint">Play the level to see its light. The time of day is on the Level tab.</p>
    </>
  );
}

/** Whether the level names its furniture, or is furnished by room. */
export function FurnitureRow({ editor }: { editor: Editor }) {
  const { furniture, scenery } = editor.level;
  const setTo = (pieces: [] | undefined) => {
    editor.change((level) => setIn(level, ['furniture'], pieces));
    editor.set({ opened: null });
  };
  return (
    <Row
      label="Furniture"
      tip="Either choice replaces the pieces that were placed by hand."
      isSet={furniture !== undefined}
    >
      {!scenery && (
        <button type="button" class="ed-button" aria-pressed={!furniture} onClick={() => setTo(undefined)}>
          By room
        </button>
      )}
      <button
        type="button"
        class="ed-button"
        aria-pressed={furniture ? furniture.length === 0 : Boolean(scenery)}
        onClick={() => setTo([])}
      >
        None
      </button>
    </Row>
  );
}
