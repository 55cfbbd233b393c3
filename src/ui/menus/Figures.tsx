import type { ComponentChildren } from 'preact';

/** Big numbers in a row, each over its name. */
export const Figures = ({
  figures,
  ...rest
}: {
  figures: Record<string, ComponentChildren>;
  id?: string;
  class?: string;
}) => (
  <dl id={rest.id} class={`figures ${rest.class ?? ''}`}>
    {Object.entries(figures).map(([name, value]) => (
      <div key={name}>
        <dt>{name}</dt>
        <dd>{value}</dd>
      </div>
    ))}
  </dl>
);
