import { defineConfig } from 'vitest/config';
import { completeNotices, NOTICES, phaserCore, serviceWorker } from './scripts/site-plugins.mjs';

// One build gives the static site (dist/site) and the Node entries (dist/node), each with everything bundled.
export default defineConfig({
  base: './',
  builder: {},
  plugins: [phaserCore(), completeNotices(), serviceWorker()],
  environments: {
    client: {
      // Phaser is one piece of about 900 kB before compression. A browser test holds the site to its download budget.
      build: { outDir: 'dist/site', chunkSizeWarningLimit: 1100, license: { fileName: NOTICES } },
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
