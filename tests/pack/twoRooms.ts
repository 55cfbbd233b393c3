// A small pack for tests to change. Walking east wins either mission.
export const SQUARE =
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10"><rect width="10" height="10" fill="#ff00ff"/></svg>';

export const room = (name, more = {}) => ({
  name,
  grid: ['########', '#......#', '#......#', '#......#', '########'],
  entities: [
    { kind: 'player', at: [1, 1] },
    { kind: 'warden', id: 'w', at: [5, 3], ai: 'off' },
    { kind: 'exit', at: [3, 1] },
  ],
  ...more,
});

export const MANIFEST = {
  name: 'Two rooms',
  description: 'In and out.',
  missions: ['one.json', { level: 'rooms/two.json', par: 60 }],
  content: 'kinds.json',
  looks: { warden: { image: 'art/warden.svg', size: 2 } },
};

export const TWO_ROOMS = {
  'pack.json': MANIFEST,
  'kinds.json': { units: { warden: { extends: 'knight', hp: 321, look: 'warden', armor: { head: 9 } } } },
  'art/warden.svg': SQUARE,
  'one.json': room('Hall'),
  'rooms/two.json': room('Vault'),
};

/** Each file is bytes, text or JSON data. An undefined one is left out. */
export const filesOf = (files) =>
  new Map(
    Object.entries(files)
      .filter(([, data]) => data !== undefined)
      .map(([path, data]) => [
        path,
        data instanceof Uint8Array
          ? data
          : Buffer.from(typeof data === 'string' ? data : JSON.stringify(data, null, 1)),
      ]),
  );
