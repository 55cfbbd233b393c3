import { defineConfig } from 'vitest/config';
import { completeNotices, NOTICES, phaserParts, serviceWorker } from './scripts/site-plugins.mjs';

// One build gives the static site (dist/site) and the Node entries (dist/node), each with everything bundled.
export default defineConfig({
  base: './',
  builder: {},
  plugins: [phaserParts(), completeNotices(), serviceWorker()],
  environments: {
    client: {
      // Phaser and the game are each one piece of under 1 MB. A browser test holds the site to its download budget.
      build: { outDir: 'dist/site', chunkSizeWarningLimit: 1000, license: { fileName: NOTICES } },
    },
    node: {
      consumer: 'server',
      resolve: { noExternal: true, mainFields: ['module', 'main'] },
      build: {
        outDir: 'dist/node',
        target: 'node20',
        copyPublicDir: false,
        license: { fileName: NOTICES },
        rolldownOptions: { input: { index: 'src/index.ts', cli: 'src/cli/main.ts' } },
      },
    },
  },
  test: { include: ['tests/**/*.test.{ts,tsx}'], testTimeout: 60_000 },
});
