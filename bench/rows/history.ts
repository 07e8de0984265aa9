import type { MatchFilter } from '../../client-sdk/index.ts';
import { type Archive, fillArchive } from '../archive.ts';
import { median, most, range } from '../numbers.ts';
import { recordFirefights } from '../recording.ts';
import { type Row, scaled } from '../row.ts';
import { Rig } from '../servers.ts';

const SMALL = 10_000;
const LARGE = 100_000;

type Ask = (archive: Archive, attempt: number) => Promise<void>;
type Comparison = Record<'smallMs' | 'largeMs' | 'ratio', number>;

const page =
  (filter: (archive: Archive) => MatchFilter): Ask =>
  async (archive) => {
    const { matches } = await archive.player.matches(filter(archive));
    if (matches.length === 0) throw new Error('A page of the history came back empty');
  };

const PAGE_KINDS: Record<string, Ask> = {
  newest: page(() => ({})),
  oldest: page(() => ({ cursor: '50' })),
  'by mission and status': page(() => ({ mission: 'firefight', status: 'finished' })),
  "one player's": page(({ player }) => ({ player: player.player?.id })),
  'my own': page(() => ({ mine: true })),
};

/** No match is opened twice, so each comes from the database. They are spread over the whole history. */
const open =
  (attempts: number): Ask =>
  async ({ player, wholeGames }, attempt) => {
    const match = await player.watch(wholeGames[Math.floor((attempt * wholeGames.length) / attempts)]!);
    match.leave();
  };

/** Asks the two in turn, and takes turns at going first. */
async function compare(small: Archive, large: Archive, ask: Ask, attempts: number): Promise<Comparison> {
  const times = new Map<Archive, number[]>([small, large].map((archive) => [archive, []]));
  for (const attempt of range(attempts)) {
    for (const archive of attempt % 2 === 0 ? [small, large] : [large, small]) {
      const began = performance.now();
      await ask(archive, attempt);
      times.get(archive)?.push(performance.now() - began);
    }
  }
  const [smallMs, largeMs] = [...times.values()].map(median) as [number, number];
  return { smallMs, largeMs, ratio: largeMs / smallMs };
}

export const history: Row = (run) =>
  Rig.use(run, async (rig) => {
    const game = recordFirefights(1)[0]!;
    const fill = async (size: number): Promise<Archive> =>
      fillArchive(await rig.hellfire(`history-${size}-server`), game, Math.max(100, scaled(size, run)));
    const small = await fill(SMALL);
    const large = await fill(LARGE);

    const pages: Record<string, Comparison> = {};
    for (const [kind, ask] of Object.entries(PAGE_KINDS))
      pages[kind] = await compare(small, large, ask, run.quick ? 50 : 200);
    const openings = small.wholeGames.length;
    const opening = await compare(small, large, open(openings), openings);
    const worstPage = most(Object.values(pages).map(({ ratio }) => ratio));
    const target = { most: 1.5 };
    return {
      figures: [
        {
          key: 'historyPageRatio',
          label: 'Ten times the matches: the worst page',
          value: worstPage,
          unit: '×',
          target,
        },
        { key: 'historyOpenRatio', label: 'Opening a match', value: opening.ratio, unit: '×', target },
      ],
      tables: { historyByRequest: { ...pages, 'opening a match': opening } },
    };
  });
