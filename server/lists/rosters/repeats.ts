import { sum } from '../../rules/core/lists.ts';
import type { Tally } from './limits.ts';
import { isModel } from './profiles.ts';
import { entriesIn, type Selection, within } from './roster.ts';

/** Far more than any real unit's copies hold. */
const MOST_SELECTIONS = 500;

const shareOf = (selection: Selection, parts: number): Selection => ({
  ...selection,
  number: selection.number / parts,
  points: selection.points / parts,
  children: selection.children.map((child) => shareOf(child, parts)),
});

/** Parts a unit that is taken several times over, as a platoon's squads may be, into that many. */
export function oneByOne(selection: Selection, copies: Tally): Selection[] {
  const { type, number, profiles, children } = selection;
  const repeated =
    type === 'unit' && !profiles.some(isModel) && children.flatMap(within).every((each) => each.number % number === 0);
  const parts = repeated && children.length > 0 ? number : 1;
  const share = shareOf(selection, parts);
  const one = { ...share, children: share.children.flatMap((child) => oneByOne(child, copies)) };
  if (parts === 1) return [one];
  const held = within(one);
  if (parts * held.length > MOST_SELECTIONS) return [selection];
  copies((parts - 1) * sum(held, entriesIn));
  return Array(parts).fill(one);
}
