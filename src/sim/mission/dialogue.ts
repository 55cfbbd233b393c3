import { lineTicks } from '../../content/rules.ts';
import { emit } from '../core/entities.ts';
import type { World } from '../world.ts';

/** About the lines that `say` has left. Each is said once the one before has had time to be read. */
export function dialogueSystem(world: World): void {
  const { progress, tick } = world;
  const line = tick >= progress.silentAt ? progress.lines.shift() : undefined;
  if (!line) return;
  progress.silentAt = tick + lineTicks(line.text);
  emit(world, { type: 'message', text: line.text, by: line.by ?? '' });
}
