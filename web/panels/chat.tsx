import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { LIMITS } from '../../client-sdk/protocol/index.ts';
import { EnlistForm } from '../lobby/enlist-form.tsx';
import { useLive } from '../match/live.ts';
import { note, notesOn } from '../match/notes.ts';
import { nameAt } from '../match/people.tsx';
import { useSession } from '../session.ts';
import { Select } from '../ui/fields.tsx';
import { IconButton } from '../ui/icon.tsx';
import { attempt } from '../ui/notices.tsx';
import { Feed } from './feed.tsx';

function Say(): VNode {
  const { match, seat, info } = useLive();
  const text = useSignal('');
  const { channel = 'all' } = notesOn(match.id);
  const { seats } = info.value;
  const teamed = seat !== null && seats.filter(({ side }) => side === seats[seat]?.side).length > 1;
  const say = async (event: Event): Promise<void> => {
    event.preventDefault();
    const line = text.value;
    if (!line.trim()) return;
    text.value = '';
    if (!(await attempt(() => match.say(line, teamed ? channel : undefined)))) text.value ||= line;
  };
  return (
    <form class="row" onSubmit={say}>
      {teamed && (
        <Select
          bare
          label="Channel"
          value={channel}
          options={[
            ['all', 'All'],
            ['team', 'Team'],
          ]}
          onChange={(value) => note(match.id, { channel: value })}
        />
      )}
      <input
        aria-label="Message"
        placeholder={seat === null ? 'Talk to the other spectators' : 'Say something'}
        maxLength={LIMITS.chatLength}
        value={text}
        onInput={({ currentTarget }) => (text.value = currentTarget.value)}
      />
      <IconButton icon="send" label="Send" />
    </form>
  );
}

export function Chat(): VNode {
  const live = useLive();
  const session = useSession();
  const { info } = live;
  const heard = live.chat.value.filter(({ from }) => !session.blockOf(from.id));
  const speakers = new Map(heard.map(({ from }) => [from.id, from]));
  const names = new Map([...speakers].map(([id, player]) => [id, nameAt(live, player)]));
  return (
    <section class="panel chat">
      <h2>Chat</h2>
      <Feed label="Chat">
        {heard.map(({ id, from, seat, channel, text }) => (
          <li key={id} class={`side-${seat === null ? 'none' : info.value.seats[seat]?.side}`}>
            <bdi>{names.get(from.id)}</bdi> {channel !== 'all' && <span class="muted">({channel})</span>} {text}
          </li>
        ))}
      </Feed>
      {/* The socket belongs to whoever opened it, so a new name needs a new one. */}
      {session.client.player ? <Say /> : <EnlistForm submit="Join the chat" onSubmit={async () => location.reload()} />}
    </section>
  );
}
