import type { Named } from '../content/fields.ts';
import { TILE } from '../content/tiles.ts';
import type { Point } from '../content/vocabulary.ts';
import type { EntityData, LevelDocument } from '../level/schema.ts';
import { Signal } from '../storage/signal.ts';
import { Camera } from './camera.ts';
import { castOf, changeEntities } from './model/cast.ts';
import type { Finding } from './model/check.ts';
import { type Box, boxOf } from './model/grid.ts';
import { History, type Snapshot } from './model/history.ts';
import { fileOfMission, switchMission } from './model/missions.ts';
import { isShared, packOf, SHARED } from './model/pack.ts';
import type { Path } from './model/paths.ts';

export type Tool =
  | 'select'
  | 'brush'
  | 'line'
  | 'rectangle'
  | 'room'
  | 'fill'
  | 'pan'
  | 'place'
  | 'lock'
  | 'switch'
  | 'furniture'
  | 'lamp';
export const TABS = ['level', 'entity', 'mission', 'kinds', 'pack'] as const;
export type Tab = (typeof TABS)[number];

/** A field of a form that is waiting for clicks on the map. */
export interface Picking {
  readonly path: Path;
  /** A `door` is a point, and a `key` is the id of a pickup, or a tile to put a new key on. */
  readonly wants: 'point' | 'points' | 'area' | 'id' | 'ids' | 'door' | 'key';
  /** What an id must be the id of. */
  readonly named?: Named;
}

type Setting =
  | 'tool'
  | 'tile'
  | 'brushSize'
  | 'kind'
  | 'piece'
  | 'pieceTurn'
  | 'showsGrid'
  | 'showsArt'
  | 'tab'
  | 'picking'
  | 'opened'
  | 'showsShared'
  | 'findings';

const TAB_OF_SECTION: Readonly<Record<string, Tab>> = {
  ...{ entities: 'entity', objectives: 'mission', triggers: 'mission', locks: 'mission' },
  ...{ furniture: 'entity', lamps: 'entity' },
  ...{ content: 'kinds', factions: 'kinds', looks: 'kinds', sounds: 'kinds' },
};

export const paints = (tool: Tool): boolean => ['brush', 'line', 'rectangle', 'room', 'fill'].includes(tool);

/** Whether it waits for an entity, and not for a place. */
export const namesOne = ({ wants }: Picking): boolean => ['id', 'ids', 'key'].includes(wants);

export type Edit = (level: LevelDocument) => LevelDocument;

/** The state of the editor, with no page in it. The level changes only through its methods. */
export class Editor {
  /** Sent after any change that a panel may show. */
  readonly changed = new Signal();
  /** Sent by whoever changes the camera, `hover` or `band`, which only the map shows. */
  readonly viewChanged = new Signal();
  readonly camera = new Camera();
  tool: Tool = 'brush';
  tile: number = TILE.wall;
  brushSize = 1;
  /** What the `place` tool places. */
  kind = 'rifleman';
  /** What the `furniture` tool places, and its turn in degrees. */
  piece = 'table';
  pieceTurn = 0;
  showsGrid = true;
  /** Whether a map's own art is drawn, or its plain tiles. */
  showsArt = true;
  tab: Tab = 'level';
  picking: Picking | null = null;
  /** The trigger, objective, lock or kind whose form is open, or a field in it. */
  opened: Path | null = null;
  /** Whether the Kinds tab has what a pack shares, or the mission's own. */
  showsShared = true;
  findings: readonly Finding[] = [];
  clipboard: readonly EntityData[] = [];
  /** Where the pointer is on the level. */
  hover: Point | null = null;
  /** The box that a drag has marked so far. */
  band: Box | null = null;

  #history: History;
  /** The result of a drag so far. It becomes one step when the drag ends. */
  #preview: Snapshot | null = null;
  /** The field being typed in, and the level before its first key. */
  #typing: { field: string; before: LevelDocument } | null = null;

  constructor(level: LevelDocument) {
    this.#history = new History({ level, selection: [] });
  }

  get level(): LevelDocument {
    return (this.#preview ?? this.#history.present).level;
  }

  /** The level without a drag that is under way. */
  get committed(): LevelDocument {
    return this.#history.present.level;
  }

  get selection(): readonly number[] {
    return (this.#preview ?? this.#history.present).selection;
  }

  get selected(): EntityData[] {
    const cast = castOf(this.level);
    return this.selection.flatMap((index) => cast[index] ?? []);
  }

  get canUndo(): boolean {
    return this.#history.canUndo;
  }

  get canRedo(): boolean {
    return this.#history.canRedo;
  }

  set(changes: Partial<Pick<Editor, Setting>>): void {
    Object.assign(this, changes);
    this.changed.send();
  }

  /** Starts on another level, with no history. */
  open(level: LevelDocument): void {
    if (level !== this.committed) this.findings = [];
    this.#history = new History({ level, selection: [] });
    this.#preview = this.#typing = null;
    this.camera.fit(boxOf(level));
    this.set({ picking: null, opened: null, showsArt: true, tab: packOf(level) ? 'pack' : 'level' });
  }

  /** Opens the form that a path leads to. */
  show(path: Path): void {
    if (path[0] === 'entities' && typeof path[1] === 'number') this.select([path[1]]);
    const section = path[isShared(path) ? SHARED.length : 0];
    const tab = TAB_OF_SECTION[section] ?? (isShared(path) ? 'pack' : 'level');
    this.set({ tab, opened: path, picking: null, ...(tab === 'kinds' && { showsShared: isShared(path) }) });
  }

  select(selection: readonly number[]): void {
    this.#history.present = { level: this.committed, selection };
    this.#typing = null;
    this.set({ picking: null, ...(selection.length > 0 && { tab: 'entity', opened: null }) });
  }

  preview(level: LevelDocument, selection = this.selection): void {
    this.#preview = { level, selection };
    this.changed.send();
  }

  commit(): void {
    const before = this.committed;
    if (this.#preview && this.#preview.level !== before) this.#history.push(this.#preview);
    this.#settleAfter(before);
    this.#typing = null;
    this.cancel();
  }

  cancel(): void {
    this.#preview = this.band = null;
    this.changed.send();
  }

  /** One step of undo. It ends any picking, since the field that was waiting may be gone. */
  change(edit: Edit, selection = this.selection): void {
    this.picking = null;
    this.#preview = { level: edit(this.committed), selection };
    this.commit();
  }

  /** Like `change`, but what is typed into one field is one step, and each key's edit starts from before the first. */
  type(field: string, edit: Edit): void {
    const typing = this.#typing?.field === field ? this.#typing : { field, before: this.committed };
    const next = { level: edit(typing.before), selection: this.selection };
    if (typing === this.#typing) this.#history.present = next;
    else if (next.level === this.committed) return;
    else this.#history.push(next);
    this.#typing = typing;
    this.changed.send();
  }

  /** A form's edit: what is typed into `field` if there is one, or else a step of its own. */
  enter(edit: Edit, field?: Path): void {
    if (field) this.type(field.join(), edit);
    else this.change(edit);
  }

  stopTyping(): void {
    this.#typing = null;
  }

  changeSelected(change: (entity: EntityData) => EntityData): void {
    this.change((level) => changeEntities(level, this.selection, change));
  }

  travel(direction: 'undo' | 'redo'): void {
    const before = this.committed;
    this.#history[direction]();
    this.#settleAfter(before);
    this.#typing = this.picking = null;
    this.cancel();
  }

  /** No step of undo. Undoing an edit goes back to the mission that it was made in. */
  openMission(index: number): void {
    const before = this.committed;
    const level = switchMission(before, index);
    if (level === before) return;
    this.#history.present = { level, selection: [] };
    this.#settleAfter(before);
    this.#typing = this.picking = null;
    this.cancel();
  }

  /** If another mission has come up, nothing of the last one stays on show. */
  #settleAfter(before: LevelDocument): void {
    const [then, now] = [before, this.committed].map(fileOfMission);
    if (then === now || !then || !now) return;
    this.findings = [];
    if (!isShared(this.opened ?? [])) this.opened = null;
    this.camera.fit(boxOf(this.committed));
  }
}
