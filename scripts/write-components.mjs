// Rewrites docs/components.md. Run it after changing a component, or which components a system uses.
import { writeFileSync } from 'node:fs';
import { componentsPage } from './components-page.mjs';

writeFileSync(new URL('../docs/components.md', import.meta.url), componentsPage());
