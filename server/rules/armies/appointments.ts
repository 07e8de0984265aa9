import {
  type Army,
  type ArmyModel,
  type ArmyUnit,
  SKILL_CATEGORIES,
  type Skill,
} from '../../../client-sdk/protocol/index.ts';
import { listOf, oneOf, type Placed, placed, record, text, type ValueOf } from './fields.ts';
import { Names } from './names.ts';

const SPECIALISTS = 3;

type Member = ArmyModel & ArmyUnit['models'][number];

export const membersOf = (units: readonly ArmyUnit[]): Member[] =>
  units.flatMap(({ models }, unit) => models.map((each, model) => ({ ...each, unit, model })));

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
function roster(units: readonly ArmyUnit[]): Names<Member> {
  const members = membersOf(units);
  return new Names(
    'model in this army',
    members.map((member) => {
      const unit = member.model === 0 ? units[member.unit] : undefined;
      const spare = (alias: string): boolean => !members.some(({ name }) => name === alias);
      return [member, member.name, ...(unit ? [unit.name, unit.key].filter(spare) : [])];
    }),
  );
}

function appointWarlord(units: readonly ArmyUnit[], { value: name, at }: Placed<string>): Member | undefined {
  const warlord = roster(units).lookUp(name, at);
  const character = membersOf(units).find(isCharacter);
  if (!warlord || !character || isCharacter(warlord)) return warlord;
  return at.refuse(`${warlord.name} is not a character. Choose one who is, such as "${character.name}".`);
}

function appointSpecialists(
  units: readonly ArmyUnit[],
  entries: ValueOf<typeof specialistEntries>,
): NonNullable<Army['specialists']> {
  const names = roster(units);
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
  units: readonly ArmyUnit[],
  list: { warlord?: Placed<string>; specialists?: ValueOf<typeof specialistEntries> },
): Pick<Army, 'warlord' | 'specialists'> {
  const warlord = list.warlord && appointWarlord(units, list.warlord);
  return {
    ...(warlord && { warlord: { unit: warlord.unit, model: warlord.model } }),
    ...(list.specialists?.length && { specialists: appointSpecialists(units, list.specialists) }),
  };
}
