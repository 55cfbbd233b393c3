// Makes docs/components.md from the source of src/sim, by following each system through the functions that it names.
import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { parseSync } from 'vite';

const SIM = new URL('../src/sim/', import.meta.url);

const INTRO = `# Components

Every component of the simulation, by folder of \`src/sim\`. [Architecture](architecture.md) explains the terms.

\`node scripts/write-components.mjs\` makes this page from the source, and a test fails when it is stale.

- **Queried by**: the systems with the component in a query in their own body. *not* marks a query for those without it.
- **Also used by**: the other systems whose code names it, directly or in any function that they can call. This is read
  from the syntax, so it counts branches that a given game never takes. A place in a prefab's list does not count.

Systems are in tick order, named as \`scene.run\` takes them. A component with no fields is a *tag*.
`;

function* nodesIn(node) {
  if (node?.type) yield node;
  for (const child of Object.values(node ?? {})) if (typeof child === 'object') yield* nodesIn(child);
}

/** What a piece of code names: `words` as variables from outside it, and `members` as properties of something. */
function namesIn(code) {
  const words = new Set();
  const members = new Set();
  const locals = new Set();
  const labels = new Set();
  const bind = (pattern) => {
    if (pattern?.type === 'Identifier') locals.add(pattern.name);
    else for (const part of pattern?.properties ?? pattern?.elements ?? []) bind(part?.value ?? part);
    if (pattern?.type === 'AssignmentPattern') bind(pattern.left);
  };
  for (const node of nodesIn(code)) {
    if (node.type === 'VariableDeclarator') bind(node.id);
    node.params?.forEach(bind);
    if (node.type === 'ObjectPattern') for (const { key } of node.properties) members.add(key?.name);
    if (node.type === 'MemberExpression' && !node.computed) members.add(node.property.name);
    if (node.computed === false && !node.shorthand) labels.add(node.property ?? node.key);
    if (node.type === 'Identifier' && !labels.has(node)) words.add(node.name);
  }
  return { words: [...words].filter((word) => !locals.has(word)), members };
}

/** A file with its top-level values, its imports and its classes' methods. */
function readModule(path, text) {
  const { program, comments } = parseSync(path, text);
  const module = { path, text, program, comments, values: new Map(), imports: new Map(), methods: [] };
  const piece = (name, code) => ({ name, code, module, ...namesIn(code) });
  for (const statement of program.body) {
    const node = statement.declaration ?? statement;
    if (node.type === 'ImportDeclaration')
      for (const { local, imported } of node.specifiers)
        module.imports.set(local.name, [posix.join(posix.dirname(path), node.source.value), imported?.name]);
    if (node.type === 'FunctionDeclaration') module.values.set(node.id.name, piece(node.id.name, node));
    for (const { id, init } of node.declarations ?? []) module.values.set(id.name, piece(id.name, init));
    if (node.type === 'ClassDeclaration')
      for (const { key, value } of node.body.body) module.methods.push(piece(key.name, value));
  }
  return module;
}

/** The terms of the queries in a function's own body, each as `Name` or `not Name`. */
function queriedIn(code) {
  const nameOf = (term) =>
    term.type === 'CallExpression' ? `not ${nameOf(term.arguments[0])}` : (term.property ?? term).name;
  const queries = [...nodesIn(code)].filter((node) => node.type === 'CallExpression' && node.callee.name === 'query');
  return new Set(queries.flatMap((call) => call.arguments[1].elements.map(nameOf)));
}

function systemsOf(modules) {
  const find = (module, name) => {
    const [path, imported] = module.imports.get(name) ?? [];
    return module.values.get(name) ?? modules.get(path)?.values.get(imported);
  };
  // Without types a method is known only by its name, so those that no system can reach are left out.
  const methods = [...modules.values()].flatMap(({ path, methods }) =>
    /^(frame\/|game\.ts)/.test(path) ? [] : methods,
  );
  const tick = modules.get('tick.ts');
  return tick.values.get('SYSTEMS').code.properties.map(({ key }) => {
    const system = find(tick, key.name);
    const reached = new Set([system]);
    for (const { module, words, members } of reached) {
      const called = [...words.map((word) => find(module, word)), ...methods.filter(({ name }) => members.has(name))];
      for (const piece of called) if (piece) reached.add(piece);
    }
    const uses = new Set([...reached].flatMap(({ members }) => [...members]));
    return { name: key.name.replace(/System$/, ''), path: system.module.path, queries: queriedIn(system.code), uses };
  });
}

function componentsIn({ program, comments, text }) {
  const isComponent = (node) => node.type === 'Property' && node.value.callee?.object?.name === 'store';
  return [...nodesIn(program)].filter(isComponent).map(({ key, value, start }) => {
    const comment = comments.find(({ end }) => end <= start && text.slice(end, start).trim() === '');
    return {
      name: key.name,
      about: (comment?.value ?? '').replace(/\s*^\s*\*/gm, '').trim(),
      fields: value.arguments[0]?.properties.map((field) => field.key.name) ?? [],
    };
  });
}

/** The text of each file of src/sim, by its path from there. */
export function simSources() {
  const paths = readdirSync(SIM, { recursive: true }).map((path) => path.replaceAll('\\', '/'));
  return new Map(
    paths.filter((path) => path.endsWith('.ts')).map((path) => [path, readFileSync(new URL(path, SIM), 'utf8')]),
  );
}

export function componentsPage(sources = simSources()) {
  const modules = new Map([...sources].map(([path, text]) => [path, readModule(path, text)]));
  const systems = systemsOf(modules);

  function row({ name, about, fields }) {
    const [queriedBy, usedBy] = [[], []];
    for (const system of systems) {
      if (system.queries.has(name)) queriedBy.push(`[${system.name}]`);
      else if (system.queries.has(`not ${name}`)) queriedBy.push(`[${system.name}] (*not*)`);
      else if (system.uses.has(name)) usedBy.push(system.name);
    }
    const holds = fields.map((field) => `\`${field}\``).join(', ') || '*Tag*';
    return `| \`${name}\` | ${about}<br>${holds} | ${queriedBy.join(', ')} | ${usedBy.join(', ')} |`;
  }

  const world = modules.get('world.ts');
  const sections = world.values.get('declareComponents').words.flatMap((word) => {
    const [path] = world.imports.get(word);
    if (!path.endsWith('/components.ts')) return [];
    const heading = `## [${posix.dirname(path)}](../src/sim/${path})\n`;
    const head = ['| Component | Meaning and fields | Queried by | Also used by |', '|---|---|---|---|'];
    return [heading, ...head, ...componentsIn(modules.get(path)).map(row), ''];
  });
  const links = systems.flatMap(({ name, path, queries }) => (queries.size > 0 ? `[${name}]: ../src/sim/${path}` : []));
  return [INTRO, ...sections, ...links, ''].join('\n');
}
