import { sql as raw } from 'drizzle-orm';
import { expect, test } from 'vitest';
import { listMatches } from '../../server/store/index.ts';
import { openStore } from './rows.ts';

const { db, sql } = await openStore();
const STORED = 20_000;

// One match in a hundred is live, one in ten private, one in fifty Carnage; `regular` plays in every other one.
await sql(`
  insert into matches (id, mission, status, private, host, clock, seats, progress, lobby, occupants, first, first_seats,
    secret, rules, created_at, changed_at, to_move)
  select n, case when n % 50 = 1 then 'carnage' else 'firefight' end, case when n % 100 = 2 then 'live' else 'finished' end,
    n % 10 = 0, '{}', '{}', '[]', '{}', '{}', '[]', '{}', '[]', '', 1, now(), now(),
    case when n % 200 = 2 then '{regular}'::text[] else '{}' end
  from generate_series(1, ${STORED}) as n`);
await sql(
  `insert into participants select case when number % 2 = 0 then 'regular' else id end, number, true from matches`,
);
await sql('analyze');

const rowsIn = (plan) =>
  (plan['Actual Rows'] + (plan['Rows Removed by Filter'] ?? 0)) * plan['Actual Loops'] +
  (plan.Plans ?? []).reduce((sum, inner) => sum + rowsIn(inner), 0);

async function rowsTouched(query) {
  const explaining = {
    query: (build) => db.query((orm) => orm.execute(raw`explain (analyze, format json) ${build(orm).getSQL()}`)),
  };
  const { rows } = await listMatches(explaining, { limit: 5, ...query });
  return rowsIn(rows[0]['QUERY PLAN'][0].Plan);
}

test.each([
  [{}, [19_999, 19_998]],
  [{ before: 12 }, [11, 9]],
  [{ status: 'live' }, [19_902, 19_802]],
  [{ status: 'open' }, []],
  [{ mission: 'carnage', before: 10_000 }, [9951, 9901]],
  [{ mission: 'carnage', status: 'live' }, []],
  [{ player: 'regular' }, [19_998, 19_996]],
  [{ player: '7' }, [7]],
  [{ member: 'regular', before: 5001 }, [5000, 4998]],
  [{ member: 'regular', toMove: 'regular' }, [19_802, 19_602]],
])('a page of %j holds the right matches and reads a small part of the history', async (query, numbers) => {
  expect((await listMatches(db, { limit: 2, ...query })).map(({ number }) => number)).toEqual(numbers);
  expect(await rowsTouched(query)).toBeLessThan(STORED / 20);
});
