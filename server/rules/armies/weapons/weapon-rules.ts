import type { Named } from '../format/notes.ts';
import { findRule, type Holder, readRule, tidyRules } from '../special-rules/special-rules.ts';

/** The rules that printed profiles leave in a weapon's name. */
const IN_NAME = /\b(?:twin[ -]?linked|master[ -]?crafted)\b/gi;

/** A blast marker, by name or by size: `Blast (3")`, `5" Blast`, `Massive Blast` or `Apocalyptic Barrage (4)`. */
const MARKER =
  /^(?:(\d+)\W{0,3})?(large|massive|apocalyptic)? ?(?:mega.?)?(blast|(?<=apocalyptic )barrage) ?(?:\(?\W?(\d+)\W{0,3})?$/i;
const SMALL = 3;
const LARGE = 5;

function markersOf(entry: Named, weapon: string): Named[] {
  const [found, before, word = '', marker = '', after] = MARKER.exec(entry.name) ?? [];
  if (!found) return [entry];
  const isLarge = word.toLowerCase() === 'large';
  const size = word && !isLarge ? Number.POSITIVE_INFINITY : Number(before ?? after ?? (isLarge ? LARGE : SMALL));
  if (size > LARGE) entry.at.assume(entry.name, `${entry.name}, on ${weapon}, is played with the 5" marker.`, weapon);
  const names = [size > SMALL ? 'Large Blast' : 'Blast', ...(marker.toLowerCase() === 'barrage' ? ['Barrage'] : [])];
  return names.map((name) => ({ ...entry, name }));
}

/** The rules that a weapon has, as its profile stores them. */
export function weaponRules(
  written: readonly Named[],
  holder: Extract<Holder, { weapon: string }>,
  at: Named['at'],
): string[] {
  const inName = (holder.weapon.match(IN_NAME) ?? []).map((name) => ({ name, at: at.child('name') }));
  const entries = [...written, ...inName].flatMap((entry) => markersOf(entry, holder.weapon));
  // On a weapon, the rule that gives its bearer assault grenades is Frag.
  const meant = (entry: Named): Named =>
    findRule(entry.name, at)?.definition.id === 'assault-grenades' ? { ...entry, name: 'Frag' } : entry;
  return tidyRules(entries.map((entry) => readRule(meant(entry), holder)));
}
