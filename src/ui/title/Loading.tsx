import { useState } from 'preact/hooks';

export function FilePicker({ onFiles }: { onFiles(files: File[]): void }) {
  const pick = (picker: HTMLInputElement) => {
    const files = [...(picker.files ?? [])];
    // Emptied, so that picking the same file after mending it counts as a change.
    picker.value = '';
    if (files.length > 0) onFiles(files);
  };
  return (
    <label class="choice">
      Load level <small>pack or replay</small>
      <input type="file" multiple onChange={(event) => pick(event.currentTarget)} />
    </label>
  );
}

export function AddressForm({ onAddress }: { onAddress(address: string): void }) {
  const [address, setAddress] = useState('');
  const submit = (event: Event) => {
    event.preventDefault();
    if (address.trim()) onAddress(address.trim());
  };
  return (
    <form class="address" onSubmit={submit}>
      <label for="address">The address of a level, a pack, a Tiled map or an LDtk project</label>
      <input
        id="address"
        type="text"
        inputMode="url"
        placeholder="https://…/level.json"
        required
        ref={(field) => void (address || field?.focus())}
        onInput={(event) => setAddress(event.currentTarget.value)}
      />
      <button type="submit" class="choice primary">
        Load
      </button>
    </form>
  );
}
