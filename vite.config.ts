import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

const fromRoot = (path: string) => fileURLToPath(new URL(path, import.meta.url));

// One build gives the static site (dist/site) and the Node entries (dist/node), each with everything bundled.
export default defineConfig({
  base: './',
  builder: {},
  // Phaser's build without its own copy of Matter.
  resolve: {
    alias: [{ find: /^phaser$/, replacement: fromRoot('node_modules/phaser/dist/phaser-arcade-physics.js') }],
  },
  environments: {
    client: {
      build: { outDir: 'dist/site', chunkSizeWarningLimit: 2000, license: { fileName: 'THIRD-PARTY-NOTICES.md' } },
    },
    node: {
      consumer: 'server',
      resolve: { noExternal: true, mainFields: ['module', 'main'] },
      build: {
        outDir: 'dist/node',
        target: 'node20',
        copyPublicDir: false,
        license: { fileName: 'THIRD-PARTY-NOTICES.md' },
        rolldownOptions: { input: { index: 'src/index.ts', cli: 'src/cli/main.ts' } },
      },
    },
  },
  test: { include: ['tests/**/*.test.{ts,tsx}'], testTimeout: 60_000 },
});
