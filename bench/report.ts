import { availableParallelism, cpus, loadavg, totalmem } from 'node:os';
import { rounded } from './numbers.ts';
import { type Figure, type Findings, isMissed } from './row.ts';

const tidy = (_key: string, value: unknown): unknown => (typeof value === 'number' ? rounded(value) : value);

export function describeMachine(): string {
  const memory = `${Math.round(totalmem() / 2 ** 30)} GB`;
  const load = `load ${loadavg()[0]?.toFixed(1)}`;
  return `${availableParallelism()} cores of ${cpus()[0]?.model}, ${memory}, Node ${process.version}, ${load}`;
}

function verdict(figure: Figure): string {
  const { target } = figure;
  if (!target) return '';
  const bound = 'most' in target ? `at most ${target.most}` : `at least ${target.least}`;
  return `${isMissed(figure) ? 'MISSED' : 'met'}: ${bound}`;
}

export function print({ figures, tables = {} }: Findings): void {
  for (const figure of figures) {
    const value = rounded(figure.value).toLocaleString('en', { maximumFractionDigits: 4 });
    console.log(
      `  ${figure.label.padEnd(58)}${value.padStart(9)} ${figure.unit.padEnd(6)}${verdict(figure)}`.trimEnd(),
    );
  }
  for (const [name, table] of Object.entries(tables)) {
    console.log(`\n${name}`);
    console.table(JSON.parse(JSON.stringify(table, tidy)));
  }
}

/** Figures are not rounded, so that a near miss cannot read as a pass. */
export function asJson(context: object, findings: readonly Findings[]): string {
  const figures = findings.flatMap((each) => each.figures);
  const tables = Object.assign({}, ...findings.map((each) => each.tables));
  return JSON.stringify({
    ...Object.fromEntries(figures.map(({ key, value }) => [key, value])),
    missed: figures.filter(isMissed).map(({ key }) => key),
    ...context,
    ...JSON.parse(JSON.stringify(tables, tidy)),
  });
}
