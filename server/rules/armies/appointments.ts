import {
  type Army,
  type ArmyModel,
  type Profile,
  SKILL_CATEGORIES,
  type Skill,
} from '../../../client-sdk/protocol/index.ts';
import { at as entry } from '../core/lists.ts';
import { listOf, oneOf, type Placed, placed, record, text, type ValueOf } from '../format/fields.ts';
import { Names } from '../format/names.ts';
import type { Enlisted } from './units/draft.ts';

export const SPECIALISTS = 3;

type Member = ArmyModel & { name: string; profile: Profile };

export const membersOf = ({ units, profiles }: Enlisted): Member[] =>
  units.flatMap(({ models }, unit) =>
    models.map(({ name, profile }, model) => ({ name, profile: entry(profiles, profile), unit, model })),
  );

export const isCharacter = ({ profile }: Member): boolean => profile.rules.includes('character');

const SKILLS = new Names(
  'Specialist skill',
  Object.entries(SKILL_CATEGORIES).flatMap(([category, skills]) =>
    skills.map((skill: Skill) => [{ skill, category }, skill] as const),
  ),
);

export const specialistEntries = listOf(
  record('a Specialist', { model: placed(text), skill: placed(oneOf(SKILLS)) }, ['model', 'skill']),
  0,
  SPECIALISTS,
);

/** A model goes by its own name. A unit's name or key stands for its first model. */
function roster(army: Enlisted): Names<Member> {
  const members = membersOf(army);
  return new Names(
    'model in this army',
    members.map((member) => {
      const unit = member.model === 0 ? army.units[member.unit] : undefined;
      const spare = (alias: string): boolean => !members.some(({ name }) => name === alias);
      return [member, member.name, ...(unit ? [unit.name, unit.key].filter(spare) : [])];
    }),
  );
}

function appointWarlord(army: Enlisted, { value: name, at }: Placed<string>): Member | undefined {
  const warlord = roster(army).lookUp(name, at);
  const character = membersOf(army).find(isCharacter);
  if (!warlord || !character || isCharacter(warlord)) return warlord;
  return at.refuse(`${warlord.name} is not a character. Choose one who is, such as "${character.name}".`);
}

function appointSpecialists(
  army: Enlisted,
  entries: ValueOf<typeof specialistEntries>,
): NonNullable<Army['specialists']> {
  const names = roster(army);
  const models = new Set<Member>();
  const categories = new Set<string>();
  return entries.flatMap(({ model, skill }) => {
    const member = model && names.lookUp(model.value, model.at);
    if (!member || !skill) return [];
    const { category } = skill.value;
    if (models.has(member)) model.at.refuse(`${member.name} has a skill already.`);
    if (categories.has(category)) skill.at.refuse(`Another Specialist has a skill from the ${category} category.`);
    models.add(member);
    categories.add(category);
    return { unit: member.unit, model: member.model, skill: skill.value.skill };
  });
}

export function appoint(
  army: Enlisted,
  list: { warlord?: Placed<string>; specialists?: ValueOf<typeof specialistEntries> },
): Pick<Army, 'warlord' | 'specialists'> {
  const warlord = list.warlord && appointWarlord(army, list.warlord);
  return {
    ...(warlord && { warlord: { unit: warlord.unit, model: warlord.model } }),
    ...(list.specialists?.length && { specialists: appointSpecialists(army, list.specialists) }),
  };
}
