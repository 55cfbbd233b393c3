import { defineConfig } from 'vitest/config';
import {
  completeNotices,
  furniturePictures,
  NOTICES,
  phaserParts,
  serviceWorker,
  sourceHash,
  workersShareChunks,
} from './scripts/site-plugins.mjs';

/** As the README states them. */
const OLDEST_BROWSERS = ['chrome111', 'edge111', 'firefox115', 'safari16.4', 'ios16.4'];

/** These tests replace a module or a global, so each file of them runs by itself. */
const STUBBING = ['tests/view/*', 'tests/replay/shortTrack', 'tests/storage/stored', 'tests/editor/maps'].map(
  (name) => `${name}.test.ts`,
);

/** These play against a host's own clock, so they run last, when the machine is quiet. */
const REAL_TIME = ['tests/coop/*.test.ts'];

// One build gives the static site (dist/site) and the Node entries (dist/node), each with everything bundled.
export default defineConfig({
  base: './',
  builder: {},
  define: { SOURCE_HASH: JSON.stringify(sourceHash()) },
  plugins: [phaserParts(), workersShareChunks(), furniturePictures(), completeNotices(), serviceWorker()],
  environments: {
    client: {
      // Phaser and the game are each one piece of under 1 MB. A browser test holds the site to its download budget.
      build: {
        outDir: 'dist/site',
        target: OLDEST_BROWSERS,
        chunkSizeWarningLimit: 1000,
        license: { fileName: NOTICES },
      },
    },
    node: {
      consumer: 'server',
      resolve: { noExternal: true, mainFields: ['module', 'main'] },
      build: {
        outDir: 'dist/node',
        target: 'node20',
        copyPublicDir: false,
        license: { fileName: NOTICES },
        rolldownOptions: {
          input: {
            index: 'src/index.ts',
            testing: 'src/testing/index.ts',
            cli: 'src/cli/main.ts',
            referee: 'src/host/refereeWorker.ts',
          },
        },
      },
    },
  },
  test: {
    testTimeout: 60_000,
    maxWorkers: '100%',
    pool: 'threads',
    // Loading the game once for all files saves a fifth of the time.
    projects: [
      {
        extends: true,
        test: {
          name: 'shared',
          include: ['tests/**/*.test.{ts,tsx}'],
          exclude: [...STUBBING, ...REAL_TIME],
          isolate: false,
        },
      },
      { extends: true, test: { name: 'isolated', include: STUBBING } },
      { extends: true, test: { name: 'rooms', include: REAL_TIME, sequence: { groupOrder: 1 } } },
    ],
  },
});
