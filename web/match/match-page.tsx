import { useComputed } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Client, MatchInfo } from '../../client-sdk/index.ts';
import { Briefing } from '../lobby/briefing.tsx';
import { EnlistForm } from '../lobby/enlist-form.tsx';
import { isFree } from '../lobby/match-lists.tsx';
import { linkTo } from '../routes.ts';
import { useSession } from '../session.ts';
import { useLoaded } from '../ui/hooks.ts';
import { Page, Standby } from '../ui/page.tsx';
import { Battle } from './battle.tsx';
import { Live, LiveContext } from './live.ts';
import { Muster, Terms } from './muster.tsx';

interface MatchPageProps {
  id: string;
  matchKey: string | undefined;
  watch: boolean;
}

function Room({ live }: { live: Live }): VNode {
  const mustering = useComputed(() => live.view.value.phase === 'lobby').value;
  useEffect(() => () => live.match.leave(), [live]);
  return <LiveContext.Provider value={live}>{mustering ? <Muster /> : <Battle />}</LiveContext.Provider>;
}

function Invitation({
  info,
  matchKey,
  onAccept,
}: {
  info: MatchInfo;
  matchKey: string | undefined;
  onAccept: (client: Client) => Promise<void>;
}): VNode {
  const mission = useSession().mission(info.mission);
  return (
    <Page>
      <div class="columns set-up">
        {mission && <Briefing mission={mission} />}
        <section class="card">
          <h2>{info.host.name} has a seat for you</h2>
          <Terms info={info} />
          <EnlistForm submit="Take a seat" onSubmit={onAccept} />
          <a class="button quiet" href={linkTo('match', info.id, { key: matchKey, watch: 1 })}>
            Just watch
          </a>
        </section>
      </div>
    </Page>
  );
}

/** Returns a player to their seat, offers a visitor a free one, and otherwise watches. */
export function MatchPage({ id, matchKey: key, watch }: MatchPageProps): VNode {
  const { client } = useSession();
  const [accepted, setAccepted] = useState<Live | null>(null);
  const { value: found, error } = useLoaded(async () => {
    const info = await client.match(id, { key });
    const here = location.hash;
    const invited = info.status === 'open' && info.seats.some(isFree) && (!info.private || key !== info.keys?.watch);
    if (info.seat === null && invited && !watch && info.host.id !== client.player?.id) return info;
    const match = await (info.seat === null
      ? client.watch(id, { key })
      : client.join(id, { key, ready: info.seats[info.seat]?.ready }));
    if (location.hash !== here) match.leave();
    return new Live(match);
  }, []);

  const shown = accepted ?? found;
  if (!shown) return <Standby error={error} />;
  if (shown instanceof Live) return <Room live={shown} />;
  return (
    <Invitation
      info={shown}
      matchKey={key}
      onAccept={async (player) => setAccepted(new Live(await player.join(id, { key, ready: false })))}
    />
  );
}
