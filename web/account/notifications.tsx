import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useSession } from '../session.ts';
import { Button } from '../ui/fields.tsx';
import { useLoaded } from '../ui/hooks.ts';
import { pushObstacle, startPush, stopPush } from './push.ts';

/** The switch for this device's pushes, or why there can be none. */
export function Notifications(): VNode | null {
  const { client } = useSession();
  const changes = useSignal(0);
  const { value: devices } = useLoaded(() => client.account.devices(), [client, changes.value]);
  const obstacle = pushObstacle(client);
  const on = devices?.some(({ current, push }) => current && push);
  if (obstacle) {
    return <p class="verdict warning">{obstacle} Every page still counts the matches that wait for you.</p>;
  }
  if (!devices) return null;
  return (
    <>
      <p class="muted">
        {on ? 'This device is told' : 'Be told, with this tab closed,'} of your move, a clock running low, a challenge
        and a result.
      </p>
      <Button onClick={() => (on ? stopPush : startPush)(client).finally(() => changes.value++)}>
        {on ? 'Stop notifications' : 'Notify me'}
      </Button>
    </>
  );
}
