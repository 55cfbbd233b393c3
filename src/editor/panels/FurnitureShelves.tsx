import { useState } from 'preact/hooks';
import { FURNITURE } from '../../content/furniture/index.ts';
import type { Piece } from '../../content/furniture/piece.ts';
import { capitalized } from '../../ui/format.ts';
import { pictureUrl } from '../../view/furniture/pictures.ts';
import type { Editor } from '../editor.ts';

const SHELVES: Readonly<Record<Piece['on'] | 'ground', string>> = {
  cover: 'Low cover',
  crate: 'Crates',
  wall: 'Walls',
  floor: 'Flat things',
  water: 'On water',
  ground: 'Grounds and roofs',
};

export const nameOfPiece = (kind: string): string => capitalized(kind.replaceAll('-', ' '));

export function FurnitureShelves({ editor }: { editor: Editor }) {
  const [sought, setSought] = useState('');
  const words = sought.toLowerCase().split(/[\s-]+/);
  const found = [...FURNITURE].filter(([kind, { rooms = [] }]) =>
    words.every((word) => `${kind} ${rooms}`.includes(word)),
  );
  const shelves = Object.entries(SHELVES).map(([shelf, title]) => ({
    title,
    pieces: found.filter(([, { on, ground }]) => (ground ? 'ground' : on) === shelf),
  }));
  return (
    <>
      <input
        type="search"
        class="ed-find"
        aria-label="Find furniture"
        placeholder="Find furniture"
        value={sought}
        onInput={({ currentTarget }) => setSought(currentTarget.value)}
      />
      {found.length === 0 && <p class="hint">No furniture has that name.</p>}
      {shelves
        .filter(({ pieces }) => pieces.length > 0)
        .map(({ title, pieces }) => (
          <section key={title} class="ed-shelf">
            <h2>{title}</h2>
            {pieces.map(([kind, { size, on, ground }]) => (
              <button
                key={kind}
                type="button"
                class="ed-button"
                title={`${nameOfPiece(kind)} (${kind}): ${ground ? 'any area' : size.join(' × ')} of ${on}`}
                aria-pressed={editor.piece === kind}
                onClick={() => editor.set({ piece: kind, pieceTurn: 0, picking: null, opened: null })}
              >
                <img src={pictureUrl(kind)} alt="" loading="lazy" draggable={false} />
                <small>{nameOfPiece(kind)}</small>
              </button>
            ))}
          </section>
        ))}
    </>
  );
}
