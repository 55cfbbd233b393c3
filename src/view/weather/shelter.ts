import { TILE } from '../../content/tiles.ts';
import { Rooms } from '../terrain/rooms.ts';

/** The rooms that keep out weather and the light of the sky. They include those whose doorway has no door. */
export class Shelter extends Rooms {
  override original(column: number, row: number): number {
    const tile = super.original(column, row);
    return tile === TILE.floor && (this.isGap(column, row, 1, 0) || this.isGap(column, row, 0, 1)) ? TILE.door : tile;
  }

  /** Whether it lies between two ends of a thin wall that runs along `dx, dy`. */
  private isGap(column: number, row: number, dx: number, dy: number): boolean {
    const isWall = (x: number, y: number) => super.original(x, y) === TILE.wall;
    const isEnd = (x: number, y: number) => isWall(x, y) && !(isWall(x + dy, y + dx) && isWall(x - dy, y - dx));
    return isEnd(column + dx, row + dy) && isEnd(column - dx, row - dy);
  }
}
