/** Where this page came from, which is a host if `infight host` serves it. */
export const ownHost = (): string => new URL('.', location.href).href;

/** A host's address as it was typed or linked, ending in a slash. An empty one is this page's own. */
export function hostFrom(typed: string): string {
  const text = typed.trim();
  if (!text) return ownHost();
  const address = /^\w+:\/\//.test(text) ? text : `${location.protocol}//${text}`;
  const { origin, pathname, protocol } = Object.assign(document.createElement('a'), { href: address });
  if (!/^https?:$/.test(protocol)) throw new Error(`"${text}" is not the address of a host`);
  return `${origin}${pathname.replace(/\/?$/, '/')}`;
}
