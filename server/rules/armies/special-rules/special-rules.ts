import { splitRule } from '../../../../client-sdk/protocol/index.ts';
import type { Definition } from '../../effects/definition.ts';
import { definitionOf } from '../../effects/definitions.ts';
import { WARDS } from '../../effects/wargear/wards.ts';
import { described, type Field, listOf } from '../format/fields.ts';
import { fold } from '../format/names.ts';
import { type Named, named, note } from '../format/notes.ts';
import { quote } from '../format/place.ts';
import { RULES } from './vocabulary.ts';

const MOST_RULES = 100;

export const ruleEntries: Field<Named[]> = described(
  'Special rules. One that is not enforced becomes a note.',
  listOf(named, 0, MOST_RULES),
);

/** What has a rule: a model, or one of its weapons. */
export type Holder = { kind: 'rule' | 'wargear' } | { kind: 'weapon-rule'; weapon: string; melee: boolean };

/** All that a rule can act through when a weapon has it. */
const THROUGH_A_WEAPON = [
  'handling',
  'firing',
  'fired',
  'initiative',
  'attacks',
  'wield',
  'toHit',
  'hit',
  'toWound',
  'penetration',
  'wounded',
  'attacked',
] as const satisfies readonly (keyof Definition)[];

/** "Poisoned (2+)", "Poisoned 2+", "poisoned:2+" and "Instinctive Behaviour - Lurk". */
const WITH_PARAMETER = [
  /^([^(]+)\((.*?)\)?$/,
  /^([^:]+):(.+)$/,
  /^(.+?) [-–] (.+)$/,
  /^(\D+?) ((?:\w+ )?level \d|\d.*)$/i,
];

/** A codex's glossary writes "Feel No Pain (N+)" for the rule itself. */
const PLACEHOLDER = /^[nx*]?\+?$/i;

export function findRule(name: string): { definition: Definition; given?: string } | undefined {
  const definition = RULES.find(name);
  if (definition) return { definition };
  const ward = Object.entries(WARDS).find(([each]) => fold(each) === fold(name));
  if (ward) return findRule(`Invulnerable Save (${ward[1]}+)`);
  for (const pattern of WITH_PARAMETER) {
    const [, stem, given = ''] = pattern.exec(name) ?? [];
    const definition = stem && RULES.find(stem);
    if (definition) return PLACEHOLDER.test(given.trim()) ? { definition } : { definition, given: given.trim() };
  }
  return undefined;
}

function whyIdle(definition: Definition, holder: Holder): string | undefined {
  const { kind, only, borne } = definition;
  if (holder.kind !== 'weapon-rule') return kind === 'weapon' && !borne ? 'a rule for weapons' : undefined;
  if (only && (only === 'melee') !== holder.melee) return `a rule for ${only} weapons`;
  return kind === 'model' && !THROUGH_A_WEAPON.some((key) => definition[key]) ? 'a rule for models' : undefined;
}

/** The rule as a profile stores it. One that the referee will not enforce is noted instead. */
export function readRule(entry: Named, holder: Holder): string | undefined {
  const { name } = entry;
  const weapon = 'weapon' in holder ? { weapon: holder.weapon } : {};
  const subject = 'weapon' in holder ? `${name}, on ${holder.weapon},` : name;
  const unenforced = (why: string, suggestion?: string): undefined => {
    const message = `${subject} is not enforced${why}`;
    note(entry, { kind: holder.kind, message, ...(suggestion && { suggestion }), ...weapon });
  };

  const found = findRule(name);
  if (!found) {
    const meant = RULES.nearMiss(name.replace(/\(.*|\d.*/, ''))?.name;
    return unenforced(meant ? `. It is probably a misspelling of "${meant}".` : '.', meant);
  }
  const { definition, given } = found;
  const idle = whyIdle(definition, holder);
  if (idle) return unenforced(`: it is ${idle}.`);
  if (given === undefined) return definition.id;
  const tidy = definition.parameter?.tidy(given);
  if (tidy) return `${definition.id}:${tidy}`;
  // A number only grades a rule, where a word, as in Stealth (Ruins), may confine it.
  if (definition.parameter || !/\d/.test(given)) return unenforced(`: ${definition.name} cannot take ${quote(given)}.`);
  note(entry, { kind: 'assumed', message: `${subject} is played as plain ${definition.name}.`, ...weapon });
  return definition.id;
}

/** In order and once each. A rule with its parameter stands for the same rule without. */
export function tidyRules(rules: readonly (string | undefined)[]): string[] {
  const all = [...new Set(rules)].filter((rule) => rule !== undefined);
  return all.filter((rule) => !all.some((other) => other.startsWith(`${rule}:`))).sort();
}

export const definitionFor = (rule: string): Definition => definitionOf('rule', splitRule(rule).id);
