import { type Command, EDITS, FILES, MISSIONS, shortcutOf, TILES, TOOLS, VIEWS } from '../commands.ts';
import { TABS } from '../editor.ts';

const listed = (commands: Record<string, Command>) =>
  Object.values(commands).map((command) => [command.label, shortcutOf(command)]);

const GROUPS = {
  Tools: [
    ...listed(TOOLS),
    ['Tiles', `1–${TILES.length}`],
    ['Take up what is there', 'Alt+click'],
    ['Erase', 'Right click'],
    ['Tabs', `Shift+1–${TABS.length}`],
  ],
  Edit: [
    ...listed(EDITS),
    ['Add to the selection', 'Shift+click'],
    ['Move the selection', 'Arrows'],
    ...listed(MISSIONS),
  ],
  'Map and files': [...listed(VIEWS), ['Pan', 'Space+drag'], ['Zoom', 'Wheel'], ...listed(FILES)],
};

export const Shortcuts = () => (
  <div class="controls-list">
    {Object.entries(GROUPS).map(([title, rows]) => (
      <section key={title}>
        <h3>{title}</h3>
        <dl>
          {rows.map(([label, keys]) => (
            <div key={label}>
              <dt>{label}</dt>
              <dd>
                <kbd>{keys}</kbd>
              </dd>
            </div>
          ))}
        </dl>
      </section>
    ))}
  </div>
);
