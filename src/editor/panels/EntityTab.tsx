import { type EntityData, entitySchema } from '../../level/schema.ts';
import { EDITS } from '../commands.ts';
import { ObjectFields } from '../forms/Field.tsx';
import { fieldAt } from '../forms/props.ts';
import { openedLamp, openedPiece } from '../furnishing.ts';
import { catalogOf, changeEntities, isFromLegend, usesField } from '../model/cast.ts';
import { withOfferedIds } from '../model/ids.ts';
import { setIn } from '../model/paths.ts';
import { CommandButton, type PanelProps } from './CommandButton.tsx';
import { LampForm, PieceForm } from './FurnitureForms.tsx';
import { iconOfKind } from './icons.ts';

const OWN_FIELDS = ['id', 'at', 'patrol'];

export function EntityTab({ session }: PanelProps) {
  const { editor } = session;
  const { level, selection, selected } = editor;
  const [piece, lamp] = [openedPiece(editor), openedLamp(editor)];
  if (piece) return <PieceForm session={session} {...piece} />;
  if (lamp) return <LampForm session={session} index={lamp.index} />;
  if (selected.length === 0) {
    return <p class="hint">Place something from the left, or click it with the Select tool, to change its stats.</p>;
  }
  const [first] = selected;
  const path = ['entities', selection[0]];
  const isOne = selected.length === 1;
  const icon = iconOfKind(catalogOf(level), first.kind);

  function onField(key: string, value: unknown, isTyped?: boolean): void {
    const change = (entity: EntityData) =>
      value === undefined || usesField(level, entity.kind, key) ? setIn(entity, [key], value) : entity;
    editor.enter(
      (before) => withOfferedIds(before, changeEntities(before, selection, change)),
      isTyped ? [...path, key] : undefined,
    );
  }

  return (
    <>
      <div class="ed-subject">
        {icon && <img src={icon} alt="" />}
        <h2 class="name">{isOne ? (first.id ?? first.kind) : `${selected.length} selected`}</h2>
        <CommandButton session={session} command={EDITS.turn} icon="turn" />
        <CommandButton session={session} command={EDITS.duplicate} icon="duplicate" />
        <CommandButton session={session} command={EDITS.remove} icon="remove" />
      </div>
      {selection.some((index) => isFromLegend(level, index)) && (
        <p class="ed-note">
          Placed by the level’s legend. Changing it moves all of the legend’s entities from the grid to the list of
          entities; the level plays the same.
        </p>
      )}
      {!isOne && <p class="hint">These are the first one’s stats. A change goes to all of them.</p>}
      <ObjectFields
        key={selection[0]}
        {...fieldAt(editor, path, entitySchema, '')}
        schema={entitySchema}
        value={first}
        omits={isOne ? [] : OWN_FIELDS}
        onField={onField}
      />
    </>
  );
}
