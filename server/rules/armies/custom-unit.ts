import { LIMITS, SLOTS } from '../../../client-sdk/protocol/index.ts';
import type { Armoury } from './armoury.ts';
import { customModels, modelEntry } from './custom-model.ts';
import { checkStatedPoints, type DraftUnit, type Group, priceOf, sizeOf } from './draft.ts';
import { described, label, listOf, oneOf, type Placed, placed, points, record, type ValueOf, whole } from './fields.ts';
import { Names } from './names.ts';
import type { Place } from './place.ts';

const MOST_VICTORY_POINTS = 10;

const slot = oneOf(
  new Names(
    'slot',
    SLOTS.map((each) => [each, each]),
  ),
);

export const customUnitEntry = record(
  'a custom unit',
  {
    name: label,
    slot: described('Left out, troops.', slot),
    points: described("The whole unit's price, unless every model has its own.", points(1)),
    victoryPoints: described('What destroying it scores in Firefight. Left out, 1.', whole(0, MOST_VICTORY_POINTS)),
    models: listOf(placed(modelEntry), 1, LIMITS.modelsPerArmy),
  },
  ['name', 'models'],
  { points: ['pts'], victoryPoints: ['vp'] },
);
export type CustomUnitEntry = ValueOf<typeof customUnitEntry>;

/** Spreads a unit's price evenly over its models. The first takes what will not divide. */
function shareOut(total: number, groups: readonly Group[]): Group[] {
  const each = Math.floor(total / sizeOf(groups));
  const extra = total % sizeOf(groups);
  const priced = (group: Group, count: number, points: number): Group => ({
    ...group,
    count,
    profile: { ...group.profile, points },
  });
  return groups
    .flatMap((group, index) =>
      index === 0 && extra > 0
        ? [priced(group, 1, each + extra), priced(group, group.count - 1, each)]
        : [priced(group, group.count, each)],
    )
    .filter((group) => group.count > 0);
}

function price(entry: CustomUnitEntry, groups: Group[], at: Place): Group[] {
  const models = entry.models ?? [];
  const unpriced = models.filter(({ value }) => !('points' in value));
  if (unpriced.length === models.length) {
    if (!('points' in entry)) at.refuse('"points" is missing. Give it for the whole unit, or for each model.');
    return shareOut(entry.points ?? 0, groups);
  }
  for (const model of unpriced) model.at.refuse('"points" is missing. Give it for every model in the unit, or none.');
  if (models.every(({ value }) => value.points !== undefined)) {
    if (priceOf(groups) === 0) at.refuse('A unit costs at least 1 point.');
    else checkStatedPoints(entry.points, priceOf(groups), at);
  }
  return groups;
}

const isCharacter = (group: Group): number => Number(group.profile.rules.includes('character'));

export function customUnit({ value: entry, at }: Placed<CustomUnitEntry>, armoury: Armoury): DraftUnit | undefined {
  const { name = 'Unit', slot = 'troops', victoryPoints = 1, models = [] } = entry;
  const groups = models.map((model) => customModels(model, armoury)).sort((a, b) => isCharacter(b) - isCharacter(a));
  if (groups.length === 0) return undefined;
  const loner = groups.find(({ profile }) => profile.armour || profile.rules.includes('independent-character'));
  if (loner && sizeOf(groups) > 1) {
    const kind = loner.profile.armour ? 'A walker' : 'An Independent Character';
    at.child('models').refuse(`${kind} is a unit of one model, so list each as a unit of its own.`);
  }
  return { key: 'custom', name, named: true, slot, victoryPoints, groups: price(entry, groups, at) };
}
