import type { Readout } from './readout.ts';

/** One entity's tags and components. */
export const Inspector = ({ readout: { label, isGone, tags, components } }: { readout: Readout }) => (
  <section id="inspector" aria-label="Inspector">
    <h2>
      {label} {isGone && <span class="hint">is gone</span>}
    </h2>
    <ul class="tags" aria-label="Tags">
      {tags.map(({ name, freshness }) => (
        <li key={name} class={freshness}>
          {name}
        </li>
      ))}
    </ul>
    <dl>
      {components.map(({ name, fields }) => (
        <div key={name} data-component={name}>
          <dt>{name}</dt>
          <dd>
            {fields.map(({ name: field, text, freshness }, index) => (
              <span key={index} class={freshness}>
                {field} <b>{text}</b>
              </span>
            ))}
          </dd>
        </div>
      ))}
    </dl>
  </section>
);
