import type { EditorHandle, openEditor } from '../../editor/openEditor.tsx';
import type { Level, LevelDocument } from '../../level/schema.ts';
import type { Screen, Shell } from '../screen.ts';

/** The level editor, which draws itself. There is only one, so its undo history and camera outlast a play-test. */
export class EditorScreen implements Screen {
  readonly inputMode = 'menu';
  readonly isPartOfEditor = true;
  readonly #editor: EditorHandle;

  constructor(
    private readonly shell: Shell,
    open: typeof openEditor,
    level?: LevelDocument,
  ) {
    this.#editor = open(document.body, {
      document: level,
      onPlay: (drawn) => this.#playTest(drawn),
      opensElsewhere: (files) => shell.openUnlessLevel(files),
      onExit: () => shell.showTitle(),
    });
  }

  load(level: LevelDocument): void {
    this.#editor.load(level);
  }

  open(file: File): void {
    this.#editor.open([file]);
  }

  enter(): void {
    this.#editor.show();
  }

  leave(): void {
    this.#editor.hide();
  }

  update(): void {
    this.shell.audio.update(null, false);
  }

  render() {
    return null;
  }

  #playTest(level: Level): void {
    this.shell.startMission(level, { backToEditor: () => this.shell.show(this) });
  }
}
