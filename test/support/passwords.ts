import { afterAll, beforeAll } from 'vitest';
import { COSTS } from '../../server/players/passwords.ts';

/** For a file that only needs its players to have handles. The tests of accounts hash at full cost. */
export function useCheapPasswords() {
  const costs = { ...COSTS };
  beforeAll(() => void Object.assign(COSTS, { N: 16 }));
  afterAll(() => void Object.assign(COSTS, costs));
}
