// A level from a drawing.

/** By a character of the drawing: a kind, or an entity as a level writes it, less its place. */
export type Cast = Readonly<Record<string, string | Readonly<Record<string, unknown>>>>;

/** The seed, and any fields of a level, such as `objectives`, `triggers` or `content`. */
export type LevelFields = { readonly seed?: number } & Readonly<Record<string, unknown>>;

/** Rows of wall between the drawing and a survivor that it left out: more than any sound carries through. */
export const CELL_GAP = 30;

export function levelOfDrawing(drawing: string, cast: Cast, fields: object) {
  const rows = drawing
    .trim()
    .split('\n')
    .map((row) => row.trim());
  const height = rows.length;
  if (!drawing.includes('@')) rows.push(...Array(CELL_GAP).fill('#'), '#@#');
  const entities: object[] = [];
  const drawn = new Set<string>();
  const grid = rows.map((row, y) =>
    row.replace(/[^.#+x%=~ ]/g, (id, x) => {
      const entry = cast[id];
      if (entry === undefined && id !== '@')
        throw new Error(`"${id}", at [${x}, ${y}] in the drawing, is not in the cast`);
      if (drawn.has(id)) throw new Error(`"${id}" is drawn twice; give each entity a character of its own`);
      drawn.add(id);
      const entity = { kind: 'player', id, at: [x, y], ...(typeof entry === 'string' ? { kind: entry } : entry) };
      entities.splice(id === '@' ? 0 : entities.length, 0, entity);
      return '.';
    }),
  );
  return { document: { grid, entities, objectives: [], ...fields }, height };
}
