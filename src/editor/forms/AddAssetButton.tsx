import { chooseFiles } from '../files.ts';
import { ASSET_WORDS, type AssetSort, addAsset, embeddedUrl } from '../model/assets.ts';
import type { Path } from '../model/paths.ts';
import { Icon } from '../panels/Icon.tsx';
import type { EditorSession } from '../session.ts';
import { useSession } from './inputs.tsx';

const ACCEPTED = { looks: '.png,.svg', sounds: '.wav,.mp3,.ogg' };

/** Asks for a file, and hands on its name and "data:" URL, or tells why it cannot be used. */
export function chooseAsset(session: EditorSession, sort: AssetSort, use: (file: string, url: string) => void): void {
  const read = async ([file]: File[]) => use(file.name, await embeddedUrl(file, sort));
  chooseFiles((files) => read(files).catch((error: Error) => session.tell(error.message)), { accept: ACCEPTED[sort] });
}

interface AddProps {
  sort: AssetSort;
  /** The top of the level, or of what its pack shares. */
  home: Path;
  showsLabel?: boolean;
  onAdded(name: string): void;
}

export function AddAssetButton({ sort, home, showsLabel, onAdded }: AddProps) {
  const session = useSession();
  const { editor } = session;
  const label = showsLabel ? `Add ${ASSET_WORDS[sort]}` : `Use a ${ASSET_WORDS[sort]} from a file`;
  const add = (file: string, url: string) => {
    const { level, name } = addAsset(editor.committed, [...home, sort], file, url);
    editor.change(() => level);
    onAdded(name);
  };
  return (
    <button
      type="button"
      class="ed-button"
      title={label}
      aria-label={label}
      onClick={() => chooseAsset(session, sort, add)}
    >
      {showsLabel ? '+ Add' : <Icon name="file" />}
    </button>
  );
}
