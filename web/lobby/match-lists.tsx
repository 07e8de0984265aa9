import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import type { MatchFilter, MatchSummary, SeatSummary } from '../../client-sdk/index.ts';
import { clockName, count, spell } from '../game/words.ts';
import { linkTo } from '../routes.ts';
import { useSession } from '../session.ts';
import { Button, Segments } from '../ui/fields.tsx';
import { useLoaded, useTicks } from '../ui/hooks.ts';
import { Problem } from '../ui/notices.tsx';

const REFRESH_MS = 5000;
const PAGE = 8;

export const isFree = ({ player, bot }: SeatSummary): boolean => !player && !bot;
export const occupantOf = ({ player, bot }: SeatSummary): string =>
  player?.name ?? (bot ? `${spell(bot)} bot` : 'Open seat');

function progressOf({ status, seats, turn, result, clock }: MatchSummary): string {
  if (status === 'open') return `${count(seats.filter(isFree).length, 'seat')} free · ${clockName(clock)}`;
  return result?.summary ?? `${turn ? `Turn ${turn}` : 'Setting up'} · ${clockName(clock)}`;
}

function MatchRow({ match }: { match: MatchSummary }): VNode {
  const teams = [...new Set(match.seats.map(({ side }) => side))].map((side) =>
    match.seats
      .filter((seat) => seat.side === side)
      .map(occupantOf)
      .join(' & '),
  );
  return (
    <li>
      <a href={linkTo('match', match.id)}>
        <b>{useSession().mission(match.mission)?.name ?? match.mission}</b>
        {match.yourMove && <span class="badge">Your move</span>}
        <span>{teams.join(' v ')}</span>
        <span class="muted">{progressOf(match)}</span>
      </a>
    </li>
  );
}

function MatchList({ filter, empty }: { filter: MatchFilter; empty: string }): VNode {
  const { client } = useSession();
  const cursors = useSignal<string[]>([]);
  const cursor = cursors.value.at(-1);
  const { value: page, error } = useLoaded(
    () => client.matches({ ...filter, limit: PAGE, cursor }),
    [cursor, useTicks(REFRESH_MS)],
  );
  const next = page?.next;
  return (
    <>
      {error !== undefined && <Problem error={error} />}
      {page?.matches.length === 0 && <p class="muted empty">{empty}</p>}
      <ul class="matches">
        {page?.matches.map((match) => (
          <MatchRow key={match.id} match={match} />
        ))}
      </ul>
      <div class="actions">
        {cursor && (
          <Button tone="quiet" onClick={() => (cursors.value = cursors.value.slice(0, -1))}>
            Newer
          </Button>
        )}
        {next && (
          <Button tone="quiet" onClick={() => (cursors.value = [...cursors.value, next])}>
            Older
          </Button>
        )}
      </div>
    </>
  );
}

const STATUSES = ['open', 'live', 'finished'] as const;
const NONE = {
  open: 'Nobody is waiting for an opponent. Pick a mission to open a table.',
  live: 'No battle is being fought just now.',
  finished: 'No battle has ended yet.',
};

export function MatchLists(): VNode {
  const status = useSignal<MatchSummary['status']>('open');
  const waiting = useSignal(false);
  return (
    <aside class="stack">
      {useSession().client.player && (
        <section class="card" aria-label="My matches">
          <h2>My matches</h2>
          <Segments
            label="Which of my matches"
            value={waiting.value}
            options={[
              [false, 'All'],
              [true, 'Waiting for me'],
            ]}
            onChange={(value) => (waiting.value = value)}
          />
          <MatchList key={waiting.value} filter={{ mine: true, yourMove: waiting.value || undefined }} empty="None." />
        </section>
      )}
      <section class="card" aria-label="Tables">
        <h2>Tables</h2>
        <Segments
          label="Which matches"
          value={status.value}
          options={STATUSES.map((id) => [id, spell(id)])}
          onChange={(value) => (status.value = value)}
        />
        <MatchList key={status.value} filter={{ status: status.value }} empty={NONE[status.value]} />
      </section>
    </aside>
  );
}
