import type { World } from '../world.ts';

const CELL_BITS = 2;

/**
 * The parts of the map where bodies may overlap: where one has moved, or two overlapped a tick ago. Most bodies stand
 * still, and separation passes over them. It is a cache: a new one says that anywhere may have an overlap.
 */
export class Unrest {
  private readonly columns: number;
  private readonly rows: number;
  /** By cell: the last round that it is astir in. */
  private astirUntil = new Int32Array(0);
  private round = 0;
  private isEverywhere = true;
  private bodies: Int32Array | null = null;
  private widest = 0;
  /** By a body's place in `bodies`: its x and y in the last round. */
  private places = new Float64Array(0);

  constructor(width: number, height: number) {
    this.columns = (width >> CELL_BITS) + 1;
    this.rows = (height >> CELL_BITS) + 1;
  }

  /** Starts a round, and finds who has moved since the last. */
  survey({ Position: { x, y }, Solid: { radius } }: World, bodies: Int32Array): void {
    this.round++;
    this.isEverywhere = bodies !== this.bodies;
    if (this.isEverywhere) this.restart(bodies, radius);
    const { places } = this;
    for (let index = 0; index < bodies.length; index++) {
      const body = bodies[index];
      if (places[index * 2] === x[body] && places[index * 2 + 1] === y[body]) continue;
      places[index * 2] = x[body];
      places[index * 2 + 1] = y[body];
      if (!this.isEverywhere) this.stir(x[body], y[body], radius[body] + this.widest, this.round);
    }
  }

  isAstir(x: number, y: number): boolean {
    return (
      this.isEverywhere ||
      this.astirUntil[this.cellOf(y, this.rows) * this.columns + this.cellOf(x, this.columns)] >= this.round
    );
  }

  /** A body here overlaps another, and may still do so in the next round. */
  noteOverlap(x: number, y: number): void {
    this.stir(x, y, 0, this.round + 1);
  }

  private restart(bodies: Int32Array, radius: Float64Array): void {
    this.bodies = bodies;
    this.widest = bodies.reduce((widest, body) => Math.max(widest, radius[body]), 0);
    if (this.astirUntil.length === 0) this.astirUntil = new Int32Array(this.columns * this.rows);
    if (this.places.length < bodies.length * 2) this.places = new Float64Array(bodies.length * 3);
  }

  private stir(x: number, y: number, reach: number, until: number): void {
    const { columns, rows, astirUntil } = this;
    const [left, right] = [this.cellOf(x - reach, columns), this.cellOf(x + reach, columns)];
    for (let row = this.cellOf(y - reach, rows); row <= this.cellOf(y + reach, rows); row++)
      for (let cell = row * columns + left; cell <= row * columns + right; cell++)
        if (astirUntil[cell] < until) astirUntil[cell] = until;
  }

  private cellOf(coordinate: number, cells: number): number {
    return Math.min(cells - 1, Math.max(0, coordinate | 0) >> CELL_BITS);
  }
}
