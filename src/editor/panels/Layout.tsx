import { useLayoutEffect, useReducer } from 'preact/hooks';
import { PAD } from '../../input/actions.ts';
import { keyName } from '../../input/keyNames.ts';
import { capitalized } from '../../ui/format.ts';
import { VIEWS } from '../commands.ts';
import { Dialogs } from '../dialogs/Dialogs.tsx';
import { type Picking, TABS, type Tool } from '../editor.ts';
import { RemoveButton, SessionContext } from '../forms/inputs.tsx';
import { MapView } from '../map/MapView.tsx';
import { CommandButton, type PanelProps } from './CommandButton.tsx';
import { EntityTab } from './EntityTab.tsx';
import { KindsTab } from './KindsTab.tsx';
import { LevelTab } from './LevelTab.tsx';
import { MissionTab } from './MissionTab.tsx';
import { PackTab } from './PackTab.tsx';
import { Palette } from './Palette.tsx';
import { ProblemList } from './ProblemList.tsx';
import { TopBar } from './TopBar.tsx';

const FORMS = { level: LevelTab, entity: EntityTab, mission: MissionTab, kinds: KindsTab, pack: PackTab };

const TOOL_HINTS: Readonly<Record<Tool, string>> = {
  select: 'Click or drag a box to select. Drag to move.',
  brush: 'Drag to paint.',
  line: 'Drag from one end to the other.',
  rectangle: 'Drag a box to fill it.',
  room: 'Drag a box: the tile goes around, and floor inside.',
  fill: 'Click to fill all that touches.',
  place: 'Click to place, and drag on to turn.',
  lock: 'Click a door to lock it.',
  switch: 'Click where the switch goes.',
  furniture: 'Click to place a piece, or drag a box for a ground. T turns it.',
  lamp: 'Click to hang a lamp.',
  pan: 'Drag to move the map.',
};

const RIGHT_BUTTON_HINTS: Partial<Record<Tool, string>> = {
  brush: 'The right button erases.',
  place: 'The right button deletes.',
  furniture: 'The right button deletes.',
  lamp: 'The right button deletes.',
  lock: 'The right button unlocks.',
};

const PICKING_HINTS: Readonly<Record<Picking['wants'], string>> = {
  point: 'Click a tile',
  points: 'Click each place in turn',
  area: 'Drag a box over the area',
  id: 'Click the one you mean',
  door: 'Click the door that it opens',
  key: 'Click the floor to put its key there, or a pickup to be the key',
  ids: 'Click to add or remove each one',
};

function Stage({ session }: PanelProps) {
  const { editor } = session;
  return (
    <div class="ed-stage">
      <MapView editor={editor} />
      <div class="ed-notices">
        <p class="ed-note ed-for-pad">
          <span>
            Drawing needs a mouse, a pen or a touch screen. <kbd>{keyName(PAD.b)}</kbd> leaves the editor.
          </span>
        </p>
        {editor.picking && (
          <p class="ed-picking">
            {PICKING_HINTS[editor.picking.wants]}
            <button type="button" class="ed-button" onClick={() => editor.set({ picking: null })}>
              Done <kbd>Esc</kbd>
            </button>
          </p>
        )}
        {session.notices.map((notice) => (
          <p key={notice} class="ed-note" role="alert">
            {notice}
            <RemoveButton label="Close" onClick={() => session.dismiss(notice)} />
          </p>
        ))}
      </div>
      <footer>
        <span class="hint">
          {TOOL_HINTS[editor.tool]} <span class="ed-for-mouse">{RIGHT_BUTTON_HINTS[editor.tool]}</span>
          <span class="ed-for-touch">Two fingers pan and zoom.</span>
        </span>
        {editor.level.scenery && (
          <CommandButton session={session} command={VIEWS.art} icon="art" isOn={editor.showsArt} />
        )}
        <CommandButton session={session} command={VIEWS.grid} icon="grid" isOn={editor.showsGrid} />
        {(['zoomOut', 'zoomIn', 'fit'] as const).map((name) => (
          <CommandButton key={name} session={session} command={VIEWS[name]} icon={name} />
        ))}
      </footer>
    </div>
  );
}

export function Layout({ session }: PanelProps) {
  const { editor } = session;
  const [, refresh] = useReducer<number, void>((count) => count + 1, 0);
  useLayoutEffect(() => editor.changed.listen(refresh), []);
  const Shown = FORMS[editor.tab];
  return (
    <SessionContext.Provider value={session}>
      <TopBar session={session} />
      <Palette session={session} />
      <Stage session={session} />
      <aside class="ed-side">
        <div role="tablist">
          {TABS.map((tab) => (
            <button
              key={tab}
              type="button"
              role="tab"
              aria-selected={tab === editor.tab}
              onClick={() => editor.set({ tab, picking: null })}
            >
              {capitalized(tab)}
            </button>
          ))}
        </div>
        <div role="tabpanel" key={editor.tab}>
          <Shown session={session} />
        </div>
        <ProblemList editor={editor} />
      </aside>
      <Dialogs session={session} />
    </SessionContext.Provider>
  );
}
