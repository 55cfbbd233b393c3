// What the static site needs beyond Vite's own build.
import { createHash } from 'node:crypto';
import { appendFileSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { transformWithOxc } from 'vite';

export const NOTICES = 'THIRD-PARTY-NOTICES.md';

const fromRoot = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));
const read = (path) => readFileSync(fromRoot(path), 'utf8');
const forSite = { apply: 'build', applyToEnvironment: ({ name }) => name === 'client' };

/** Phaser's source tests these with `typeof`, for its own bundler to fill in. */
const PHASER_FEATURES = { CANVAS_RENDERER: true, WEBGL_RENDERER: true, FEATURE_SOUND: true };

/** Files of Phaser's source that its core asks for, and that the game never runs. */
const UNUSED_PHASER = [
  /src\/filters\//,
  /renderNodes\/filters\//,
  /renderNodes\/BatchHandler(PointLight|Shape|Strip|Tri)\.js/,
  /renderNodes\/(DrawLine|FillPath|FillTri|StrokePath)\.js/,
  /submitter\/Submitter(MeshToQuad|Tile|TilemapGPULayer)\.js/,
  /transformer\/Transformer(Tile|Vertex)\.js/,
  /textures\/parsers\/(?!index|Image|Canvas)/,
  /sound\/html5\//,
];

/** What stands in the site for one of Phaser's files, if not the file itself. */
function phaserStandIn(id) {
  // Its core takes one class from this list of all its maths.
  if (id.endsWith('src/math/index.js'))
    return "module.exports = { RandomDataGenerator: require('./random-data-generator/RandomDataGenerator.js') };";
  if (!UNUSED_PHASER.some((unused) => unused.test(id))) return null;
  return `module.exports = require(${JSON.stringify(fromRoot('scripts/phaser-unused.cjs'))});`;
}

/** Builds from Phaser's source only the parts that the game uses. */
export const phaserParts = () => ({
  ...forSite,
  name: 'phaser-parts',
  enforce: 'pre',
  resolveId: {
    filter: { id: /^phaser(-source\/|$)/ },
    handler(id) {
      const part = id.replace('phaser-source/', 'node_modules/phaser/src/');
      return this.resolve(fromRoot(id === 'phaser' ? 'scripts/phaser-parts.cjs' : part));
    },
  },
  load: { filter: { id: /phaser[\\/]src[\\/]/ }, handler: (id) => phaserStandIn(id.replaceAll(sep, '/')) },
  transform: {
    filter: { id: /phaser[\\/]src[\\/]/ },
    handler: (code) =>
      code.replace(/typeof (\w+_RENDERER|FEATURE_\w+|PLUGIN_\w+|WEBGL_DEBUG)\b/g, (_, name) =>
        String(name in PHASER_FEATURES),
      ),
  },
});

/**
 * Builds each worker as one more entry of the site, so that it shares the page's chunks. Vite would give it a copy of
 * the simulation and of the level reader, which is too much to keep offline on a first visit.
 */
export const workersShareChunks = () => ({
  ...forSite,
  name: 'workers-share-chunks',
  enforce: 'pre',
  transform: {
    filter: { id: /[\\/]src[\\/].*\.ts$/, code: 'new Worker(' },
    handler(code, id) {
      return code.replace(/(?<=new Worker\()new URL\('([^']+)', import\.meta\.url\)/g, (_, path) => {
        const entry = this.emitFile({ type: 'chunk', id: join(dirname(id), path) });
        return `import.meta.ROLLUP_FILE_URL_${entry}`;
      });
    },
  },
});

/** Ships the pictures of furniture as files, in a folder whose name changes when any of them does. */
export function furniturePictures() {
  const source = 'assets/furniture/';
  const files = readdirSync(fromRoot(source)).map((name) => [name, read(source + name).replace(/>\s+</g, '><')]);
  const folder = `assets/furniture-${createHash('sha256').update(files.join()).digest('hex').slice(0, 8)}/`;
  return {
    ...forSite,
    name: 'furniture-pictures',
    enforce: 'pre',
    transform: {
      filter: { id: /[\\/]furniture[\\/]pictures\.ts$/ },
      handler(code) {
        for (const [name, svg] of files) this.emitFile({ type: 'asset', fileName: folder + name, source: svg });
        return code.replace(source, folder);
      },
    },
  };
}

function fontNotice() {
  const folder = 'node_modules/@fontsource/chakra-petch';
  const { name, version, license } = JSON.parse(read(`${folder}/package.json`));
  return `\n## ${name} - ${version} (${license})\n\n${read(`${folder}/LICENSE`).trim()}\n`;
}

function sourceNotice() {
  const { version } = JSON.parse(read('node_modules/bitecs/package.json'));
  return `\n## The source of bitECS\n\nbitECS is bundled unmodified, under the Mozilla Public License 2.0. Its source is at
https://github.com/NateTheGreatt/bitECS, and in version ${version} of the npm package \`bitecs\`.\n`;
}

/** Vite lists the licenses of bundled scripts. This adds the game's own, the font's, and what the MPL asks for. */
export const completeNotices = () => ({
  name: 'complete-notices',
  apply: 'build',
  writeBundle({ dir }) {
    const font = this.environment.name === 'client' ? fontNotice() : '';
    appendFileSync(join(dir, NOTICES), `${font}${sourceNotice()}\n## Infight itself\n\n${read('LICENSE')}`);
  },
});

/** Writes the service worker last, with the list of the site's files and a hash that changes when any of them does. */
export const serviceWorker = () => ({
  ...forSite,
  name: 'service-worker',
  writeBundle: {
    order: 'post',
    sequential: true,
    async handler({ dir }) {
      const files = readdirSync(dir, { recursive: true, withFileTypes: true })
        .filter((entry) => entry.isFile())
        .map((entry) => relative(dir, join(entry.parentPath, entry.name)).replaceAll(sep, '/'))
        // Every browser with service workers takes the fonts as WOFF2.
        .filter((file) => !file.endsWith('.woff'))
        .sort();
      const hash = createHash('sha256');
      for (const file of files) hash.update(file).update(readFileSync(join(dir, file)));
      const { code } = await transformWithOxc(read('src/storage/offlineWorker.ts'), 'offlineWorker.ts');
      const constants = `const SITE_VERSION = '${hash.digest('hex').slice(0, 16)}';\nconst SITE_FILES = ${JSON.stringify(files)};\n`;
      writeFileSync(join(dir, 'service-worker.js'), constants + code.replace(/^export \{\};$/m, ''));
    },
  },
});

/** The same for two builds of the same source, on any system. */
export function sourceHash() {
  const files = readdirSync('src', { recursive: true }).map((file) => `src/${file.replaceAll(sep, '/')}`);
  const hash = createHash('sha256');
  for (const file of files.filter((name) => /\.tsx?$/.test(name)).sort()) hash.update(read(file).replaceAll('\r', ''));
  return hash.digest('hex').slice(0, 12);
}
