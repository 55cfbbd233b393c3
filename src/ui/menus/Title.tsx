import { useState } from 'preact/hooks';
import emblem from '../../../assets/ui/emblem.svg';
import { ControlsList } from './ControlsList.tsx';
import { type LevelCard, LevelList } from './LevelList.tsx';
import { Menu } from './Menu.tsx';

interface TitleProps {
  listLevels(): Promise<LevelCard[]>;
  onPlay(): void;
  /** A built-in level's name, or a URL. */
  onAddress(address: string): void;
  onFiles(files: File[]): void;
}

const PAGE_NAMES = { levels: 'Missions', address: 'Load from URL', controls: 'Controls' } as const;
type PageId = keyof typeof PAGE_NAMES;

function FilePicker({ onFiles }: Pick<TitleProps, 'onFiles'>) {
  const pick = (picker: HTMLInputElement) => {
    const files = [...(picker.files ?? [])];
    // Emptied, so that picking the same file after mending it counts as a change.
    picker.value = '';
    if (files.length > 0) onFiles(files);
  };
  return (
    <label class="choice">
      Load level
      <input type="file" multiple onChange={(event) => pick(event.currentTarget)} />
    </label>
  );
}

function AddressForm({ onAddress }: Pick<TitleProps, 'onAddress'>) {
  const [address, setAddress] = useState('');
  const submit = (event: Event) => {
    event.preventDefault();
    if (address.trim()) onAddress(address.trim());
  };
  return (
    <form class="address" onSubmit={submit}>
      <label for="address">The address of a level, a Tiled map or an LDtk project</label>
      <input
        id="address"
        type="text"
        inputMode="url"
        placeholder="https://…/level.json"
        required
        ref={(field) => void (address || field?.focus())}
        onInput={(event) => setAddress(event.currentTarget.value)}
      />
      <button type="submit" class="choice primary">
        Load
      </button>
    </form>
  );
}

export function Title({ listLevels, onPlay, onAddress, onFiles }: TitleProps) {
  const [page, setPage] = useState<PageId | null>(null);
  const opener = (id: PageId) => (
    <button type="button" class="choice" aria-expanded={page === id} onClick={() => setPage(page === id ? null : id)}>
      {PAGE_NAMES[id]}
    </button>
  );

  return (
    <Menu class="title" label="Main menu" onBack={page ? () => setPage(null) : undefined}>
      <div class="title-column">
        <h1 class="logo">
          <img src={emblem} alt="" />
          <span>
            <em>In</em>fight
          </span>
        </h1>
        <p class="tagline">They outnumber you. Make that their problem.</p>
        <nav class="choices">
          <button type="button" class="choice primary" onClick={onPlay}>
            Play
          </button>
          {opener('levels')}
          <FilePicker onFiles={onFiles} />
          {opener('address')}
          {opener('controls')}
        </nav>
        <p class="hint">Or drop a level, a Tiled map or an LDtk project anywhere.</p>
      </div>
      {page && (
        <div class="sheet" key={page}>
          <h2>{PAGE_NAMES[page]}</h2>
          {page === 'levels' && <LevelList list={listLevels} onPick={onAddress} />}
          {page === 'address' && <AddressForm onAddress={onAddress} />}
          {page === 'controls' && <ControlsList />}
        </div>
      )}
    </Menu>
  );
}
