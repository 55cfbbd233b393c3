// Everything that a level or its pack gives a name to: factions, kinds, pictures and sounds.
import { useMemo } from 'preact/hooks';
import type * as z from 'zod';
import { compileCatalog } from '../../content/catalog.ts';
import { CONTENT_GROUPS, type ContentGroup } from '../../content/fields.ts';
import { type LevelDocument, levelSchema } from '../../level/schema.ts';
import { type Declaration, spellKind } from '../../level/tidy/kindNames.ts';
import type { Schema } from '../../level/tidy/schemaFacts.ts';
import { capitalized } from '../../ui/format.ts';
import { Paged } from '../../ui/Paged.tsx';
import type { Editor } from '../editor.ts';
import { AddAssetButton } from '../forms/AddAssetButton.tsx';
import { ClosingCard } from '../forms/Card.tsx';
import { Contents } from '../forms/Field.tsx';
import { EnteredInput, RemoveButton, useEditor } from '../forms/inputs.tsx';
import { singular } from '../forms/labels.ts';
import { Row } from '../forms/parts.tsx';
import { fieldAt } from '../forms/props.ts';
import { catalogOf } from '../model/cast.ts';
import { freeName, pathOfDeclaration, removeKind, renameKind } from '../model/kinds.ts';
import { declaredFor, isShared, packOf, SHARED } from '../model/pack.ts';
import { type Fields, getIn, type Path, setIn, startsWith } from '../model/paths.ts';
import { required } from '../model/schemas.ts';
import { AssetFields, AssetSizeNote } from './AssetFields.tsx';
import type { PanelProps } from './CommandButton.tsx';
import { iconOfDeclared } from './icons.ts';

const SORTS: readonly Declaration[] = ['factions', ...CONTENT_GROUPS, 'looks', 'sounds'];
const LONGEST_NAME = 64;

const titleOf = (sort: Declaration) => (sort === 'looks' ? 'pictures' : sort);
const namesAt = (level: LevelDocument, home: Path) => Object.keys(getIn(level, home) ?? {});

function entrySchemaOf(sort: Declaration): Schema {
  const record = pathOfDeclaration(sort).reduce<Schema>(
    (outer, key) => required((outer as z.ZodObject).shape[key]),
    levelSchema,
  );
  return (record as z.ZodRecord).valueType;
}

function NameRow({ path }: { path: Path }) {
  const editor = useEditor();
  const before = String(path.at(-1));
  function rename(typed: string): string | undefined {
    const name = spellKind(typed) || before;
    if (name === before) return undefined;
    if (namesAt(editor.level, path.slice(0, -1)).includes(name)) return `The id “${name}” is taken.`;
    editor.change((level) => renameKind(level, path, name));
    editor.set({ opened: path.with(-1, name) });
    return undefined;
  }
  return (
    <Row label="Id" tip="What other fields call it. With the id of one of the game’s own, it changes that one.">
      <EnteredInput label="Id" value={before} maxLength={LONGEST_NAME} onEnter={rename} />
    </Row>
  );
}

/** Moves one of a mission's own to what the pack shares, unless that has one of its name. */
function ShareButton({ path }: { path: Path }) {
  const editor = useEditor();
  const shared = [...SHARED, ...path];
  const move = () => {
    editor.change((level) => setIn(removeKind(level, path), shared, getIn(level, path)));
    editor.show(shared);
  };
  return !packOf(editor.level) || isShared(path) || getIn(editor.level, shared) !== undefined ? null : (
    <button type="button" class="ed-button" onClick={move}>
      Share with all missions
    </button>
  );
}

/** The kind's form, with what it would be without its own fields showing through. */
function KindFields({ sort, path }: { sort: ContentGroup | 'factions'; path: Path }) {
  const editor = useEditor();
  const name = String(path.at(-1));
  const field = fieldAt(editor, path, entrySchemaOf(sort), name);
  const fallback = useMemo(() => {
    const { extends: parent, deck } = field.value as Fields;
    // A deck makes a monster, which starts from other stats.
    const bare = setIn(editor.level, path, { extends: parent, ...(deck !== undefined && !parent && { deck: [] }) });
    const base = compileCatalog(declaredFor(bare, path))[sort].byKind.get(name);
    return base && ('picture' in base ? { ...base, look: base.picture } : { ...base, hostile: undefined });
  }, [catalogOf(editor.level), name]);
  return <Contents {...field} fallback={fallback} />;
}

function Shelf({ editor, sort, root }: { editor: Editor; sort: Declaration; root: Path }) {
  const home = [...root, ...pathOfDeclaration(sort)];
  const names = namesAt(editor.level, home);
  const isAsset = sort === 'looks' || sort === 'sounds';
  const noun = singular(titleOf(sort));
  const add = () => {
    const path = [...home, freeName(`new-${noun}`, names)];
    editor.change((level) => setIn(level, path, {}));
    editor.show(path);
  };
  const card = (name: string, index: number) => {
    const path = [...home, name];
    const icon = iconOfDeclared(catalogOf(editor.level), sort, name);
    const remove = (
      <RemoveButton label={`Remove ${name}`} onClick={() => editor.change((level) => removeKind(level, path))} />
    );
    const top = (
      <>
        {icon && <img src={icon} alt="" />} {name}
      </>
    );
    return (
      <ClosingCard key={index} path={path} top={top} tools={remove}>
        <NameRow path={path} />
        {isAsset ? <AssetFields sort={sort} path={path} /> : <KindFields sort={sort} path={path} />}
        <ShareButton path={path} />
      </ClosingCard>
    );
  };
  const open = startsWith(editor.opened, home) ? names.indexOf(String(editor.opened?.[home.length])) : null;
  return (
    <>
      <div class="ed-heading">
        <h2>{capitalized(titleOf(sort))}</h2>
        {isAsset ? (
          <AddAssetButton sort={sort} home={root} showsLabel onAdded={(name) => editor.show([...home, name])} />
        ) : (
          <button type="button" class="ed-button" aria-label={`Add ${noun}`} onClick={add}>
            + Add
          </button>
        )}
      </div>
      <Paged items={names} reaches={open}>
        {card}
      </Paged>
    </>
  );
}

export function KindsTab({ session: { editor } }: PanelProps) {
  const isInPack = packOf(editor.level) !== undefined;
  const root = isInPack && editor.showsShared ? SHARED : [];
  const scope = (label: string, showsShared: boolean) => (
    <button
      type="button"
      class="ed-button"
      aria-pressed={editor.showsShared === showsShared}
      onClick={() => editor.set({ showsShared, picking: null })}
    >
      {label}
    </button>
  );
  return (
    <>
      {isInPack && (
        <div class="ed-scopes">
          {scope('Shared by the pack', true)}
          {scope('This mission only', false)}
        </div>
      )}
      {SORTS.map((sort) => (
        <Shelf key={sort} editor={editor} sort={sort} root={root} />
      ))}
      <AssetSizeNote />
    </>
  );
}
