/** Hands a squad's wargear and rules out to its models. */

import { DISCIPLINE_NAMES } from '../../rules/armies/special-rules/powers.ts';
import { findRule } from '../../rules/armies/special-rules/special-rules.ts';
import { UNIT_TYPES } from '../../rules/armies/special-rules/vocabulary.ts';
import { inCatalogue } from '../../rules/armies/weapons/armoury.ts';
import { times } from '../../rules/core/lists.ts';
import { fold } from '../../rules/format/names.ts';
import { sortedBy } from '../../rules/geometry/index.ts';
import type { Tally } from './limits.ts';
import { type PowerEntry, powersOf } from './powers.ts';
import { column, invulnerableIn, isGun, isHold, isLeader, isModel, isPower, isPsyker, isWeapon } from './profiles.ts';
import type { Report } from './report.ts';
import { entriesIn, type RosterProfile, type Rule, type Selection, within } from './roster.ts';
import type { Band, Source, Squad } from './squads.ts';
import { explainedBy, nameOf, type WeaponEntry, weaponsOf } from './weapons.ts';
import { multiple, numberIn } from './words.ts';

/** What one selection gives a model. */
export interface Kit {
  weapons: WeaponEntry[];
  wargear: Rule[];
  rules: Rule[];
  powers: PowerEntry[];
  hold?: RosterProfile;
}

export interface Soldier {
  band: Band;
  kits: Kit[];
  /** The names of the weapons in its kits, and how many kits have any. */
  arms: Set<string>;
  armedKits: number;
}

/** The roster's weapon profiles, for selections that name a weapon and leave its profile out. */
export type WeaponProfiles = ReadonlyMap<string, RosterProfile>;

const MOST_OF_ONE = 24;

export const WARLORD = /^(the |army |is )?warlord$|\(warlord\)|^warlord,/i;
/** Headings, and choices of nothing. */
const PLACEHOLDER = /^(on foot|none\b|no |hq$|infantry$|psychic powers$|(additional|standard) (wargear|equipment)$)/i;

/** A selection that has only a name may still be a weapon or a rule. */
function byName(selection: Selection): Pick<Kit, 'weapons' | 'wargear'> {
  const { name, children, rules, profiles, points } = selection;
  const { times: count, name: single } = multiple(name);
  const plain = profiles.length === 0 && children.length === 0;
  const weapon = plain && inCatalogue(single);
  if (weapon) return { weapons: times(count, weapon), wargear: [] };
  const tells = profiles.length === 0 && rules.length === 0 && (plain || points > 0);
  const counts =
    (tells || findRule(name)) && !PLACEHOLDER.test(name) && !DISCIPLINE_NAMES.find(name) && !WARLORD.test(name);
  return { weapons: [], wargear: counts ? [{ name, text: '' }] : [] };
}

function kitOf(
  given: Selection,
  isGear: boolean,
  explainedByUnit: (rule: string) => boolean,
  weaponProfiles: WeaponProfiles,
  report: Report,
): Kit {
  const bare = isGear && given.profiles.length + given.children.length === 0;
  const borrowed = bare && weaponProfiles.get(fold(multiple(given.name).name).replace(/s$/, ''));
  const selection = borrowed ? { ...given, profiles: [borrowed] } : given;
  const { name, profiles } = selection;
  const items = profiles.filter((each) => ![isModel, isWeapon, isPower, isPsyker, isHold].some((is) => is(each)));
  const armed = isGear && profiles.some(isWeapon);
  const isForModels = (rule: Rule): boolean => findRule(rule.name)?.definition.kind === 'model';
  const explainedByOwn = explainedBy(profiles);
  const explained = (rule: Rule): boolean =>
    armed ? explainedByOwn(rule.name) : !isForModels(rule) && explainedByUnit(rule.name);
  const isType = (rule: Rule): boolean => !findRule(rule.name) && UNIT_TYPES.find(rule.name) !== undefined;
  const rules = selection.rules.filter((rule) => !explained(rule) && !isType(rule));
  const ofWeapon = (rule: Rule): boolean => armed && !isForModels(rule) && invulnerableIn(rule.text) === undefined;
  const weaponRules = [...rules, ...items].filter(ofWeapon).map((rule) => rule.name);
  const psyker = profiles.filter(isPsyker).map((each) => {
    const level = numberIn(column(each, 'masterylevel'));
    return { name: level ? `Psyker (Mastery Level ${level})` : 'Psyker', text: each.text };
  });
  const named = isGear && !armed ? byName(selection) : { weapons: [], wargear: [] };
  return {
    weapons: [...weaponsOf(selection, isGear ? name : undefined, [...new Set(weaponRules)], report), ...named.weapons],
    wargear: [...items.filter((item) => !ofWeapon(item)), ...named.wargear],
    rules: [...rules.filter((rule) => !ofWeapon(rule)), ...psyker],
    powers: powersOf(selection, report),
    hold: profiles.find(isHold),
  };
}

const carries = ({ arms }: Soldier, { weapons }: Kit): boolean =>
  weapons.length > 0 && weapons.every((weapon) => arms.has(nameOf(weapon)));

function give(soldier: Soldier, kit: Kit, copies = 1, place: 'push' | 'unshift' = 'push'): void {
  if (copies === 0) return;
  soldier.kits[place](...times(copies, kit));
  for (const weapon of kit.weapons) soldier.arms.add(nameOf(weapon));
  if (kit.weapons.length > 0) soldier.armedKits += copies;
}

/** A squad lists once both what everyone has and what one model has. What is free, or priced by the head, is for all. */
function isForAll({ name, points }: Selection, kit: Kit, size: number): boolean {
  const personal = kit.weapons.length > 0 || kit.wargear.some(({ text }) => invulnerableIn(text));
  return !personal || points === 0 || (/[^s]s$/i.test(name) && points > size && points % size === 0);
}

function handOut(
  item: Selection,
  kit: Kit,
  source: Source,
  sharers: readonly Soldier[],
  report: Report,
  carried: Tally,
): void {
  const guns = sharers.filter(({ band }) => band.profile && isGun(band.profile));
  const mounted = guns.length > 0 && item.profiles.some((each) => /^(heavy|ordnance)/i.test(column(each, 'type')));
  const soldiers = mounted ? guns : sharers;
  const size = soldiers.length;
  const number = item.number * (source.own ? multiple(source.selection.name).times : 1);
  const open = !source.own && size > 1 && number === source.selection.number && number < size;
  const forAll = open && isForAll(item, kit, size);
  if (open && kit.weapons.length > 0) {
    const who = forAll ? 'every model has it' : number === 1 ? 'one model has it' : `${number} models have it`;
    report.assume(item.name, `The roster lists ${item.name} for a whole squad, so ${who}.`);
  }
  carried((forAll ? size : Math.min(number, size)) * entriesIn(item));
  if (forAll) {
    for (const soldier of soldiers) if (!carries(soldier, kit)) give(soldier, kit);
    return;
  }
  const load = (soldier: Soldier): number =>
    1000 * Number(carries(soldier, kit)) +
    100 * Number(Boolean(soldier.band.profile && isLeader(soldier.band.profile))) +
    soldier.armedKits;
  // A second copy of anything but a weapon adds nothing.
  const each = Math.min(kit.weapons.length > 0 ? MOST_OF_ONE : 1, Math.floor(number / size));
  if (each > 1) carried((each - 1) * size * Math.max(entriesIn(item), kit.weapons.length));
  const receivers = sortedBy(soldiers, load).slice(0, number % size);
  for (const soldier of soldiers) give(soldier, kit, each);
  // What only some have is their main weapon.
  for (const soldier of receivers) give(soldier, kit, 1, 'unshift');
}

export function equip({ bands, report }: Squad, weaponProfiles: WeaponProfiles, carried: Tally): Soldier[] {
  const soldiers = bands.flatMap((band) =>
    Array.from({ length: band.count }, (): Soldier => ({ band, kits: [], arms: new Set(), armedKits: 0 })),
  );
  const depth = (source: Source): number => Math.max(...bands.map(({ sources }) => sources.indexOf(source)));
  const sources = [...new Set(bands.flatMap((band) => band.sources))].sort((a, b) => depth(a) - depth(b));
  const itemsOf = ({ gear }: Source): Selection[] => gear.flatMap(within);
  const profiles = sources.flatMap((each) => [each.selection, ...itemsOf(each)]).flatMap((each) => each.profiles);
  const explained = explainedBy(profiles);
  for (const source of sources) {
    const sharers = soldiers.filter(({ band }) => band.sources.includes(source));
    carried(sharers.length * entriesIn(source.selection));
    const own = kitOf(source.selection, false, explained, weaponProfiles, report);
    for (const soldier of sharers) give(soldier, carries(soldier, own) ? { ...own, weapons: [] } : own);
    for (const item of itemsOf(source))
      handOut(item, kitOf(item, true, explained, weaponProfiles, report), source, sharers, report, carried);
  }
  return soldiers;
}
