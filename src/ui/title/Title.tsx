import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import emblem from '../../../assets/ui/emblem.svg';
import { grouped } from '../format.ts';
import { FullScreen, Links } from '../menus/Choices.tsx';
import { ControlsList } from '../menus/ControlsList.tsx';
import { Menu } from '../menus/Menu.tsx';
import { Credits } from './Credits.tsx';
import { LevelList, type LevelListProps } from './LevelList.tsx';
import { AddressForm, FilePicker } from './Loading.tsx';
import { SkirmishForm, type SkirmishProps } from './SkirmishForm.tsx';

interface TitleProps {
  skirmish: SkirmishProps;
  /** The mission that the main button starts, counted from 0; -1 once all are won. */
  upcoming: number;
  riotScore: number;
  levels: LevelListProps;
  opensOnMissions: boolean;
  settings(onClose: () => void): ComponentChildren;
  onPlay(): void;
  onExpedition(): void;
  onCoop(): void;
  onRiot(): void;
  onEditor(): void;
  /** A built-in level's name, or a URL. */
  onAddress(address: string): void;
  onFiles(files: File[]): void;
}

const PAGE_NAMES = {
  levels: 'Missions',
  skirmish: 'Skirmish',
  address: 'Load from URL',
  controls: 'Controls',
  credits: 'Credits',
} as const;
type PageId = keyof typeof PAGE_NAMES;

export function Title(props: TitleProps) {
  const { upcoming, riotScore, levels, skirmish, settings, onPlay, onRiot, onEditor, onAddress, onFiles } = props;
  const [showsSettings, setShowsSettings] = useState(false);
  const [page, setPage] = useState<PageId | null>(props.opensOnMissions ? 'levels' : null);
  const opener = (id: PageId, look?: string) => (
    <button type="button" class={look} aria-expanded={page === id} onClick={() => setPage(page === id ? null : id)}>
      {PAGE_NAMES[id]}
    </button>
  );

  if (showsSettings) return settings(() => setShowsSettings(false));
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
          {upcoming >= 0 && (
            <button type="button" class="choice primary" onClick={onPlay}>
              {upcoming === 0 ? 'Play' : 'Continue'} {upcoming > 0 && <small>Mission {upcoming + 1}</small>}
            </button>
          )}
          {opener('levels', upcoming >= 0 ? 'choice' : 'choice primary')}
          <button type="button" class="choice" onClick={props.onExpedition}>
            Expedition
          </button>
          {opener('skirmish', 'choice')}
          <button type="button" class="choice" onClick={onRiot}>
            Riot {riotScore > 0 && <small>Best {grouped(riotScore)}</small>}
          </button>
          <button type="button" class="choice" onClick={props.onCoop}>
            Co-op
          </button>
          <button type="button" class="choice" onClick={onEditor}>
            Level editor
          </button>
          <FilePicker onFiles={onFiles} />
        </nav>
        <Links choices={[{ label: 'Settings', onPick: () => setShowsSettings(true) }]}>
          {opener('controls')}
          {opener('address')}
          {opener('credits')}
          <FullScreen />
        </Links>
      </div>
      {page && (
        <div class={`sheet ${page}-page`} key={page}>
          <h2>{PAGE_NAMES[page]}</h2>
          {page === 'levels' && <LevelList {...levels} />}
          {page === 'skirmish' && <SkirmishForm {...skirmish} />}
          {page === 'address' && <AddressForm onAddress={onAddress} />}
          {page === 'controls' && <ControlsList />}
          {page === 'credits' && <Credits />}
        </div>
      )}
    </Menu>
  );
}
