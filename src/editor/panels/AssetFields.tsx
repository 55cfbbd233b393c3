import { type CatalogSource, compileCatalog } from '../../content/catalog.ts';
import { lookSchema } from '../../content/looks.ts';
import { pictureUrl } from '../../view/pictures.ts';
import { chooseAsset } from '../forms/AddAssetButton.tsx';
import { Field } from '../forms/Field.tsx';
import { useEditor, useSession } from '../forms/inputs.tsx';
import { Row } from '../forms/parts.tsx';
import { fieldAt } from '../forms/props.ts';
import { withoutArt } from '../model/art.ts';
import type { AssetSort } from '../model/assets.ts';
import { declaredFor, packOf } from '../model/pack.ts';
import { getIn, type Path, setIn } from '../model/paths.ts';
import { embeddedBytes, LONGEST_SAFE_LINK, sizeInWords } from '../model/sizes.ts';
import { Icon } from './Icon.tsx';

function Preview({ sort, name, declared }: { sort: AssetSort; name: string; declared: CatalogSource }) {
  const { pictures, sounds } = compileCatalog({ looks: declared.looks, sounds: declared.sounds });
  const [picture, sound] = [pictures.get(name), sounds.get(name)];
  if (sort === 'looks') return picture ? <img class="ed-preview" src={pictureUrl(picture)} alt={name} /> : null;
  const play = () => new Audio(sound).play().catch(() => undefined);
  return (
    <button type="button" class="ed-button" disabled={!sound} onClick={play}>
      <Icon name="play" /> Listen
    </button>
  );
}

export function AssetFields({ sort, path }: { sort: AssetSort; path: Path }) {
  const session = useSession();
  const { editor } = session;
  const filePath = sort === 'looks' ? [...path, 'image'] : path;
  const file = String(getIn(editor.level, filePath));
  const replace = (_: string, url: string) => editor.change((level) => setIn(level, filePath, url));
  return (
    <>
      <Row label="File" tip={file.startsWith('data:') ? undefined : file}>
        <Preview sort={sort} name={String(path.at(-1))} declared={declaredFor(editor.level, path)} />
        <button type="button" class="ed-button" onClick={() => chooseAsset(session, sort, replace)}>
          Replace…
        </button>
      </Row>
      {sort === 'looks' && (
        <Field {...fieldAt(editor, [...path, 'size'], lookSchema.shape.size, 'Tiles wide')} fallback="to fit" />
      )}
      <p class="hint">
        {sort === 'looks'
          ? 'Draw it facing right. Choose it as the Look of a kind or a unit.'
          : 'Choose it in a “Play a sound” effect, or as the Sound of a weapon or a grenade.'}
      </p>
    </>
  );
}

/** What embedding costs, said before a link or a draft fails. */
export function AssetSizeNote() {
  const { level } = useEditor();
  const bytes = embeddedBytes(withoutArt(level));
  if (bytes === 0 || packOf(level)) return null;
  return (
    <p class="hint">
      Pictures and sounds are kept inside the level, and add {sizeInWords(bytes)} to its file, its draft and its share
      link.{bytes > LONGEST_SAFE_LINK && ' That makes a link too long for many chat apps, so export the level instead.'}
    </p>
  );
}
