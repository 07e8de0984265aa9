import { useSignal } from '@preact/signals';
import type { ComponentChildren, VNode } from 'preact';
import { type Client, LIMITS } from '../../client-sdk/index.ts';
import { useSession } from '../session.ts';
import { Problem } from '../ui/notices.tsx';

interface EnlistFormProps {
  submit: string;
  onSubmit: (client: Client) => Promise<unknown>;
  children?: ComponentChildren;
}

/** A form that only a player can send, so it asks a stranger's name first. */
export function EnlistForm({ submit, onSubmit, children }: EnlistFormProps): VNode {
  const session = useSession();
  const name = useSignal('');
  const working = useSignal(false);
  const problem = useSignal<unknown>(undefined);
  const send = async (event: Event): Promise<void> => {
    event.preventDefault();
    working.value = true;
    problem.value = undefined;
    try {
      await onSubmit(await session.enlist(name.value));
    } catch (error) {
      problem.value = error;
    }
    working.value = false;
  };
  return (
    <form class="form" onSubmit={send}>
      {!session.client.player && (
        <label class="field-row">
          <span>Your name</span>
          <input
            required
            maxLength={LIMITS.nameLength}
            autocomplete="username"
            value={name}
            onInput={({ currentTarget }) => (name.value = currentTarget.value)}
          />
        </label>
      )}
      {children}
      {problem.value !== undefined && <Problem error={problem.value} />}
      <button type="submit" class="button primary" disabled={working}>
        {submit}
      </button>
    </form>
  );
}
