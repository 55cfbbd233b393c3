const SHAPES = {
  select: 'M6 3l13 9-6 1.5L10 20z',
  brush: 'M20 4L10 14l-1-1L19 3zM9 14c-4 0-2 5-6 6 5 1 8-1 7-5z',
  line: 'M6 18L18 6M3 17h4v4H3zM17 3h4v4h-4z',
  rectangle: 'M4 5h16v14H4zM4 12l7-7M5 19L19 5M13 19l7-7',
  room: 'M9 20H4V4h16v16h-5M9 20v-5',
  fill: 'M10 3l8 8-7 7-7-7 6-6M4 11h14M20 15c-2 3-2 5 0 5s2-2 0-5',
  place: 'M10 4a3.5 3.5 0 100 7 3.5 3.5 0 000-7M3 20c0-7 11-8 12-4M19 15v6M16 18h6',
  lock: 'M5 11h14v10H5zM8 11V7a4 4 0 018 0v4M12 15v2',
  switch: 'M4 20h16M8 20a4 4 0 018 0M13 16l4-8M18 4a2 2 0 100 4 2 2 0 000-4',
  furniture: 'M7 3v18M7 13h11v8M7 4h3v9M7 17h11',
  lamp: 'M9 17c0-3-3-4-3-8a6 6 0 0112 0c0 4-3 5-3 8zM10 21h4',
  up: 'M6 15l6-6 6 6',
  down: 'M6 9l6 6 6-6',
  file: 'M12 16V4M7 9l5-5 5 5M4 16v4h16v-4',
  pan: 'M12 3v18M3 12h18M9 6l3-3 3 3M9 18l3 3 3-3M6 9l-3 3 3 3M18 9l3 3-3 3',
  undo: 'M8 5L4 9l4 4M4 9h10a5 5 0 010 10h-4',
  redo: 'M16 5l4 4-4 4M20 9H10a5 5 0 000 10h4',
  turn: 'M20 4v5h-5M20 9a8 8 0 10-1 8',
  duplicate: 'M9 9h11v11H9zM5 15H4V4h11v1',
  remove: 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13',
  pick: 'M12 2v6M12 16v6M2 12h6M16 12h6M12 6a6 6 0 100 12 6 6 0 000-12',
  zoomIn: 'M5 12h14M12 5v14',
  zoomOut: 'M5 12h14',
  fit: 'M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5',
  grid: 'M9 3v18M15 3v18M3 9h18M3 15h18',
  art: 'M4 5h16v14H4zM4 16l5-5 4 4 2-2 5 5M15 9h1',
  play: 'M7 4l13 8-13 8z',
  back: 'M15 5l-7 7 7 7',
  help: 'M8 8c0-5 8-5 8 0 0 3-4 3-4 7M12 19v1',
};

export type IconName = keyof typeof SHAPES;

export const Icon = ({ name }: { name: IconName }) => (
  <svg class="ed-icon" viewBox="0 0 24 24" aria-hidden="true">
    <path d={SHAPES[name]} />
  </svg>
);
