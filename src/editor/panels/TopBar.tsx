import { EDITS, FILES, shortcutOf } from '../commands.ts';
import { nameOfPack, packOf } from '../model/pack.ts';
import { CommandButton, type PanelProps } from './CommandButton.tsx';
import { Icon } from './Icon.tsx';

const STATUS = { new: '', saving: 'Saving…', saved: 'Draft saved', failed: 'Not saved' };

export function TopBar({ session }: PanelProps) {
  const { editor, status } = session;
  const pack = packOf(editor.level);
  return (
    <header class="ed-top">
      <button type="button" class="ed-button" onClick={() => session.exit()}>
        <Icon name="back" />
        Menu
      </button>
      <h1 class="name">
        {pack && (
          <small>
            {nameOfPack(pack)} {pack.open + 1}/{pack.missions.length}{' '}
          </small>
        )}
        {editor.level.name || 'Untitled'}
      </h1>
      <span class={`ed-status ${status}`}>{STATUS[status]}</span>
      <CommandButton session={session} command={EDITS.undo} icon="undo" disabled={!editor.canUndo} />
      <CommandButton session={session} command={EDITS.redo} icon="redo" disabled={!editor.canRedo} />
      <hr />
      {[FILES.drafts, FILES.open, FILES.export, FILES.share].map((command) => (
        <CommandButton key={command.label} session={session} command={command} />
      ))}
      <CommandButton session={session} command={FILES.help} icon="help" />
      <CommandButton session={session} command={FILES.play} icon="play" class="primary">
        Play <kbd>{shortcutOf(FILES.play)}</kbd>
      </CommandButton>
    </header>
  );
}
