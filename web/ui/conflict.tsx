/** What an editor offers when its save is refused, because another tab or device has saved first. */
import type { VNode } from 'preact';
import { type Client, Refused } from '../../client-sdk/index.ts';
import { LIMITS } from '../../client-sdk/protocol/index.ts';
import { Dialog } from './dialog.tsx';
import { Button } from './fields.tsx';

const COPY = ' (copy)';

/** Saves as that player, and calls `onSaved` or `onConflict`. Any other failure is thrown. */
export const saving =
  (editor: { save(player: Client): Promise<void> }, onSaved: () => unknown, onConflict: () => unknown) =>
  async (player: Client): Promise<void> => {
    try {
      await editor.save(player);
      onSaved();
    } catch (error) {
      if (!(error instanceof Refused && error.code === 'changed-elsewhere')) throw error;
      onConflict();
    }
  };

interface Conflict {
  noun: 'army' | 'mission';
  name: string;
  saveCopy(name: string): Promise<void>;
  takeSaved(): Promise<void>;
  onClose(): unknown;
}

export function ConflictDialog({ noun, name, saveCopy, takeSaved, onClose }: Conflict): VNode {
  return (
    <Dialog title="Saved somewhere else" onClose={onClose}>
      <p>
        This {noun} was changed and saved on another tab or device after you opened it here. Nothing has been replaced.
      </p>
      <div class="actions">
        <Button tone="primary" onClick={() => saveCopy(name.slice(0, LIMITS.nameLength - COPY.length) + COPY)}>
          Save mine as a copy
        </Button>
        <Button onClick={() => takeSaved().then(onClose)}>Take the saved one</Button>
      </div>
    </Dialog>
  );
}
