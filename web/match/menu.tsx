import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { Dialog } from '../ui/dialog.tsx';
import { Button, Check } from '../ui/fields.tsx';
import { IconButton } from '../ui/icon.tsx';
import { chimes } from './alerts.tsx';
import { Invite } from './invite.tsx';
import { useLive } from './live.ts';

function Resign({ onDone }: { onDone: () => unknown }): VNode | null {
  const { match, seat, view, info } = useLive();
  const sure = useSignal(false);
  const mine = seat === null ? undefined : view.value.seats[seat];
  if (!mine || mine.out || view.value.result) return null;
  return (
    <div class="actions">
      {info.value.seats.length > 1 && (
        <Button onClick={() => match.draw(!mine.offersDraw).then(onDone)}>
          {mine.offersDraw ? 'Withdraw the draw offer' : 'Offer a draw'}
        </Button>
      )}
      {sure.value ? (
        <Button tone="danger" onClick={() => match.concede().then(onDone)}>
          Yes, give up the battle
        </Button>
      ) : (
        <Button onClick={() => (sure.value = true)}>Concede</Button>
      )}
    </div>
  );
}

export function MatchMenu(): VNode {
  const open = useSignal(false);
  const close = (): unknown => (open.value = false);
  return (
    <>
      <IconButton icon="menu" label="Match menu" onClick={() => (open.value = true)} />
      {open.value && (
        <Dialog title="This match" onClose={close}>
          <Invite />
          <Check label="Ring a bell when it is my move" value={chimes.value} onChange={(on) => (chimes.value = on)} />
          <Resign onDone={close} />
        </Dialog>
      )}
    </>
  );
}
