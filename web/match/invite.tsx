import type { VNode } from 'preact';
import { useSession } from '../session.ts';
import { CopyField } from '../ui/copy-field.tsx';
import { useLive } from './live.ts';

export function Invite(): VNode {
  const { client, server } = useSession();
  const info = useLive().info.value;
  const seating = info.status === 'open' && (!info.private || info.keys?.seat);
  return (
    <div class="form">
      {seating && <CopyField label="Invite link" text={client.inviteLink(info, 'seat')} />}
      {(info.private || !seating) && <CopyField label="Link to watch" text={client.inviteLink(info, 'watch')} />}
      {server.loopbackOnly ? (
        <p class="verdict warning">
          Only this computer can reach the server. To play over your network, restart it with{' '}
          <code>HOST=0.0.0.0 npm start</code>, and put the network address that it prints in place of{' '}
          <code>{location.hostname}</code> in the link.
        </p>
      ) : (
        ['localhost', '127.0.0.1', '[::1]'].includes(location.hostname) && (
          <p class="verdict warning">
            For a friend on another computer, put this one’s network address in place of{' '}
            <code>{location.hostname}</code>.
          </p>
        )
      )}
    </div>
  );
}
