import { isModel } from './profiles.ts';
import { type Selection, within } from './roster.ts';

/** Far more than any real unit's copies hold. */
const MOST_SELECTIONS = 500;

const shareOf = (selection: Selection, parts: number): Selection => ({
  ...selection,
  number: selection.number / parts,
  points: selection.points / parts,
  children: selection.children.map((child) => shareOf(child, parts)),
});

/** Parts a unit that is taken several times over, as a platoon's squads may be, into that many. */
export function oneByOne(selection: Selection): Selection[] {
  const { type, number, profiles, children } = selection;
  const repeated =
    type === 'unit' && !profiles.some(isModel) && children.flatMap(within).every((each) => each.number % number === 0);
  const parts = repeated && children.length > 0 ? number : 1;
  const share = shareOf(selection, parts);
  const one = { ...share, children: share.children.flatMap(oneByOne) };
  return parts > 1 && parts * within(one).length > MOST_SELECTIONS ? [selection] : Array(parts).fill(one);
}
