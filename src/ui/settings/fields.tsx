import { changeSettings, SETTING_RANGES, type Settings } from '../../storage/settings.ts';

type Toggle = { [Name in keyof Settings]: Settings[Name] extends boolean ? Name : never }[keyof Settings];

const QUALITY_NAMES: Record<Settings['quality'], string> = { auto: 'Automatic', high: 'High', low: 'Low' };

/** The rows of the settings menu, each showing and changing one setting. */
export function fieldsFor(settings: Settings) {
  const change = (name: keyof Settings, value: Settings[keyof Settings]) => changeSettings(settings, { [name]: value });
  return {
    slider(name: keyof typeof SETTING_RANGES, label: string) {
      const [least, most, now] = [...SETTING_RANGES[name], settings[name]].map((share) => Math.round(share * 100));
      const take = ({ currentTarget }: { currentTarget: HTMLInputElement }) =>
        change(name, currentTarget.valueAsNumber / 100);
      // The HUD's size moves the slider itself, so it waits until the slider is let go.
      const handler = name === 'hudScale' ? { onChange: take } : { onInput: take };
      return (
        <label class="field">
          {label}
          <input type="range" min={least} max={most} step={5} value={now} {...handler} />
          <span aria-hidden="true">{now}%</span>
        </label>
      );
    },
    toggle: (name: Toggle, label: string) => (
      <label class="field">
        {label}
        <input
          type="checkbox"
          checked={settings[name]}
          onChange={({ currentTarget }) => change(name, currentTarget.checked)}
        />
        <span aria-hidden="true">{settings[name] ? 'On' : 'Off'}</span>
      </label>
    ),
    quality: (label: string) => (
      <label class="field">
        {label}
        <select
          value={settings.quality}
          onChange={({ currentTarget }) => change('quality', currentTarget.value as Settings['quality'])}
        >
          {Object.entries(QUALITY_NAMES).map(([value, name]) => (
            <option key={value} value={value}>
              {name}
            </option>
          ))}
        </select>
      </label>
    ),
  };
}
