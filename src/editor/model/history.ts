import type { LevelDocument } from '../../level/schema.ts';

export interface Snapshot {
  readonly level: LevelDocument;
  /** Indexes in the cast. */
  readonly selection: readonly number[];
}

const MOST_STEPS = 5000;
const MOST_BYTES = 200_000_000;
const BYTES_PER_REFERENCE = 8;
const BYTES_PER_ENTITY = 120;

/** About how much memory a step holds that the one before it does not. */
function costOf(before: LevelDocument, { grid, entities = [] }: LevelDocument): number {
  let bytes = 0;
  grid.forEach((row, y) => {
    bytes += BYTES_PER_REFERENCE + (row === before.grid[y] ? 0 : row.length);
  });
  if (entities === before.entities) return bytes;
  const old = new Set(before.entities);
  return entities.reduce((sum, entity) => sum + (old.has(entity) ? BYTES_PER_REFERENCE : BYTES_PER_ENTITY), bytes);
}

/** Undo keeps whole documents, which share all that an edit left alone. So no edit needs an inverse. */
export class History {
  #past: { snapshot: Snapshot; cost: number }[] = [];
  #future: Snapshot[] = [];
  #bytes = 0;

  constructor(public present: Snapshot) {}

  get canUndo(): boolean {
    return this.#past.length > 0;
  }

  get canRedo(): boolean {
    return this.#future.length > 0;
  }

  push(next: Snapshot): void {
    this.#future = [];
    this.#advance(next);
  }

  undo(): void {
    const step = this.#past.pop();
    if (!step) return;
    this.#bytes -= step.cost;
    this.#future.push(this.present);
    this.present = step.snapshot;
  }

  redo(): void {
    const next = this.#future.pop();
    if (next) this.#advance(next);
  }

  #advance(next: Snapshot): void {
    const cost = costOf(this.present.level, next.level);
    this.#past.push({ snapshot: this.present, cost });
    this.#bytes += cost;
    this.present = next;
    while (this.#past.length > MOST_STEPS || this.#bytes > MOST_BYTES) this.#bytes -= this.#past.shift()?.cost ?? 0;
  }
}
