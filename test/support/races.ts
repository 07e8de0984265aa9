import { PgDialect } from 'drizzle-orm/pg-core';
import { onTestFinished, vi } from 'vitest';
import { Database } from '../../server/store/database.ts';

/** Holds up the next query whose SQL matches until `meanwhile` is done, so that a race always goes one way. */
export function beforeStatement(pattern: RegExp, meanwhile: () => Promise<unknown>) {
  const { query } = Database.prototype;
  const spy = vi.spyOn(Database.prototype, 'query').mockImplementation(function (build) {
    return query.call(this, async (orm) => {
      const statement = build(orm);
      if (statement.getSQL && pattern.test(new PgDialect().sqlToQuery(statement.getSQL()).sql)) {
        spy.mockRestore();
        await meanwhile();
      }
      return statement;
    });
  });
  onTestFinished(() => spy.mockRestore());
}
