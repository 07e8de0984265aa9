import type { Definition } from '../../effects/definition.ts';
import { definitions, type Family } from '../../effects/definitions.ts';
import { Names } from '../format/names.ts';

function namesOf(noun: string, family: Family, suffixes: readonly string[] = []): Names<Definition> {
  const spellings = ({ id, name, aliases = [] }: Definition): string[] =>
    [name, id, ...aliases].flatMap((each) => [each, each.replace(' & ', ' and '), each.replace(' and ', ' & ')]);
  const all = definitions(family);
  return new Names(noun, [
    ...all.map((each) => [each, each.name, ...spellings(each)] as const),
    ...all.flatMap((each) => suffixes.map((suffix) => [each, each.name, `${each.name} ${suffix}`] as const)),
  ]);
}

/** Every name that a list may give a definition by. */
export const RULES = namesOf('rule', 'rule', ['weapon', 'only']);
export const UNIT_TYPES = namesOf('unit type', 'unit-type');
export const WEAPON_TYPES = namesOf('weapon type', 'weapon-type');
export const POWERS = namesOf('psychic power', 'power');
