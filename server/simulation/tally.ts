import type { View } from '../../client-sdk/protocol/index.ts';
import { at, groupBy, highest, sum } from '../rules/core/lists.ts';
import { sortedBy } from '../rules/geometry/index.ts';
import type { PlayerName } from './fixture.ts';
import type { GameRecord } from './game.ts';
import { confidenceInterval, percentile } from './statistics.ts';

const percent = (share: number): string => `${(share * 100).toFixed(1)}%`;

/** The first column is aligned left, and the rest right. */
function table(rows: readonly (readonly (string | number)[])[]): string {
  const width = (column: number): number => highest(rows, (row) => String(row[column] ?? '').length);
  const cell = (value: string | number, column: number): string =>
    column === 0 ? String(value).padEnd(width(0)) : String(value).padStart(width(column));
  return rows.map((row) => row.map(cell).join('  ')).join('\n');
}

/** What a run of games adds up to. */
export class Tally {
  readonly games: GameRecord[] = [];
  readonly #decisionTimes = new Map<PlayerName, number[]>();
  readonly #sides: readonly string[];

  /** `players` is by seat. */
  constructor(view: View, players: readonly PlayerName[]) {
    this.#sides = view.sides.map(({ name }, id) => {
      const seat = view.seats.findIndex(({ side }) => side === id);
      return `${id} ${name} (${players[seat] ?? 'script'})`;
    });
  }

  addDecisionTime(bot: PlayerName, milliseconds: number): void {
    const decisionTimes = this.#decisionTimes.get(bot) ?? [];
    decisionTimes.push(milliseconds);
    this.#decisionTimes.set(bot, decisionTimes);
  }

  report(): string {
    const tables = [this.#wins(), this.#lengths(), this.#endings()];
    return (this.#decisionTimes.size > 0 ? [...tables, this.#thinking()] : tables).join('\n\n');
  }

  #rate(count: number): (string | number)[] {
    const { length } = this.games;
    return [count, percent(count / length), confidenceInterval(count, length).map(percent).join(' to ')];
  }

  #wins(): string {
    const { games } = this;
    const sides = this.#sides.map((name, side) => [
      name,
      ...this.#rate(games.filter(({ winners }) => winners.includes(side)).length),
      (sum(games, ({ points }) => at(points, side)) / games.length).toFixed(1),
    ]);
    const draws = ['Draws', ...this.#rate(games.filter(({ winners }) => winners.length === 0).length)];
    return table([['Side', 'Wins', 'Rate', '95% interval', 'Mean VP'], ...sides, draws]);
  }

  #lengths(): string {
    const row = (name: string, key: 'turns' | 'steps' | 'handovers'): (string | number)[] => {
      const values = this.games.map((game) => game[key]);
      return [name, ...[0, 0.5, 1].map((share) => percentile(values, share))];
    };
    const rows = [row('Turns', 'turns'), row('Steps', 'steps'), row('Hand-overs', 'handovers')];
    return table([['Length', 'Least', 'Median', 'Most'], ...rows]);
  }

  #endings(): string {
    const endings = sortedBy([...groupBy(this.games, ({ reason }) => reason)], ([, { length }]) => -length);
    const rows = endings.map(([reason, { length }]) => [reason, length, percent(length / this.games.length)]);
    return table([['Ending', 'Games', 'Rate'], ...rows]);
  }

  #thinking(): string {
    const turns = sum(this.games, (game) => game.turns);
    const rows = [...this.#decisionTimes].map(([bot, times]) => [
      bot,
      times.length,
      ...[0.5, 0.99, 1].map((share) => percentile(times, share).toFixed(2)),
      Math.round(sum(times, (time) => time) / Math.max(1, turns)),
    ]);
    return table([['Thinking (CPU ms)', 'Decisions', 'Median', 'p99', 'Most', 'A game turn'], ...rows]);
  }
}
