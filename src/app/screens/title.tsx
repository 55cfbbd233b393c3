import { Title } from '../../ui/menus/Title.tsx';
import { FIRST_LEVEL, listBuiltInLevels } from '../levels/builtIn.ts';
import { levelAmong } from '../levels/fromFiles.ts';
import { levelAt } from '../levels/fromUrl.ts';
import type { Screen, Shell } from '../screen.ts';

export class TitleScreen implements Screen {
  readonly inputMode = 'menu';

  constructor(private readonly shell: Shell) {}

  update(): void {
    this.shell.audio.update(null, false);
  }

  render() {
    return (
      <Title
        listLevels={listBuiltInLevels}
        onPlay={() => this.shell.play(levelAt(FIRST_LEVEL))}
        onAddress={(address) => this.shell.play(levelAt(address))}
        onFiles={(files) => this.shell.play(levelAmong(files))}
      />
    );
  }
}
