import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { LIMITS } from '../../client-sdk/protocol/index.ts';
import { Button } from '../ui/fields.tsx';
import { forgetTable, isSaved, type SavedTable } from './saved-tables.ts';

/** `saved` is the saved table that the layout in hand is equal to, if any. */
export function SaveForm({
  saved,
  onSave,
}: {
  saved: SavedTable | undefined;
  onSave: (name: string) => unknown;
}): VNode {
  const typed = useSignal('');
  const name = typed.value.trim();
  if (saved) {
    return (
      <div class="row save">
        <p class="muted">Saved in this browser as “{saved.name}”.</p>
        <Button tone="quiet" onClick={() => forgetTable(saved.name)}>
          Forget
        </Button>
      </div>
    );
  }
  const submit = (event: Event): void => {
    event.preventDefault();
    onSave(name);
  };
  return (
    <form class="row save" onSubmit={submit}>
      <input
        aria-label="Table name"
        placeholder="Name it for next time"
        maxLength={LIMITS.nameLength}
        value={typed}
        onInput={({ currentTarget }) => (typed.value = currentTarget.value)}
      />
      <button type="submit" class="button" disabled={!name}>
        {isSaved(name) ? 'Replace' : 'Save'}
      </button>
    </form>
  );
}
