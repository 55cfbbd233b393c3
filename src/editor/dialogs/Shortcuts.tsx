import { type Command, EDITS, FILES, PANELS, shortcutOf, TILES, TOOLS, VIEWS } from '../commands.ts';

const listed = (commands: Record<string, Command>) =>
  Object.values(commands).map((command) => [command.label, shortcutOf(command)]);

const GROUPS = {
  Tools: [
    ...listed(TOOLS),
    ['Tiles', `1–${TILES.length}`],
    ['Take up what is there', 'Alt+click'],
    ['Erase', 'Right click'],
  ],
  Edit: [...listed(EDITS), ['Add to the selection', 'Shift+click'], ['Move the selection', 'Arrows']],
  'Map and panels': [...listed(VIEWS), ['Pan', 'Space+drag'], ['Zoom', 'Wheel'], ...listed(PANELS)],
  Files: listed(FILES),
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
