import type { VNode } from 'preact';
import type { Model, Profile, UnitId, View, Weapon } from '../../client-sdk/index.ts';
import { isInPlay, mainWeaponOf, modelsOf, profileOf, unitOf, weaponsOf } from '../game/lookup.ts';
import { count, inches, needs, spell } from '../game/words.ts';
import { Emblem } from '../table/symbols.tsx';
import { portraitOf } from '../table/tokens.tsx';

function statsOf({ ws, bs, s, t, w, i, a, ld, save, invulnerable, armour }: Profile): Record<string, string | number> {
  if (armour)
    return { WS: ws, BS: bs, S: s, Front: armour.front, Side: armour.side, Rear: armour.rear, I: i, A: a, HP: w };
  return {
    WS: ws,
    BS: bs,
    S: s,
    T: t,
    W: w,
    I: i,
    A: a,
    Ld: ld,
    Sv: needs(save),
    ...(invulnerable && { Inv: needs(invulnerable) }),
  };
}

function WeaponRow({ weapon, lost }: { weapon: Weapon; lost: boolean }): VNode {
  const { name, type, range, shots, strength, strengthMode, ap, rules } = weapon;
  const kind = type === 'melee' || type === 'pistol' || type === 'rapid-fire' ? spell(type) : `${spell(type)} ${shots}`;
  const might = { fixed: `${strength}`, plus: strength ? `+${strength}` : 'User', times: `×${strength}` }[strengthMode];
  return (
    <tr class={lost ? 'gone' : ''}>
      <th>
        {name}
        <small>{[kind, ...rules.map(spell)].join(', ')}</small>
      </th>
      <td>{range ? inches(range) : '–'}</td>
      <td>{might}</td>
      <td>{ap ?? '–'}</td>
    </tr>
  );
}

/** Models that share a line of characteristics. */
function StatLine({ view, models }: { view: View; models: readonly Model[] }): VNode | null {
  const [first] = models;
  if (!first) return null;
  const stats = Object.entries(statsOf(profileOf(view, first)));
  const kinds = models.filter((model, n) => models.findIndex(({ profile }) => profile === model.profile) === n);
  return (
    <>
      <ul class="kinds">
        {kinds.map((model) => (
          <li>
            <Emblem {...portraitOf(view, model)} />
            {models.filter(({ profile }) => profile === model.profile).length} × {profileOf(view, model).name}
            <small>{mainWeaponOf(view, model)}</small>
          </li>
        ))}
      </ul>
      <table class="stats profile">
        <thead>
          <tr>
            {stats.map(([name]) => (
              <th>{name}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          <tr>
            {stats.map(([, value]) => (
              <td>{value}</td>
            ))}
          </tr>
        </tbody>
      </table>
    </>
  );
}

export function UnitCard({ view, unit: id }: { view: View; unit: UnitId }): VNode {
  const unit = unitOf(view, id);
  const all = modelsOf(view, id);
  const models = all.some(isInPlay) ? all.filter(isInPlay) : all;
  const lineOf = (model: Model): string => JSON.stringify(statsOf(profileOf(view, model)));
  const weapons = new Set(models.flatMap((model) => weaponsOf(view, profileOf(view, model))));
  const rules = new Set(
    models.flatMap((model) => [
      ...profileOf(view, model).rules,
      ...model.gained,
      ...(model.skill ? [model.skill] : []),
    ]),
  );
  return (
    <article class={`unit-card side-${unit.side}`} aria-label={`Card of ${unit.name}`}>
      <h3>{unit.name}</h3>
      <p class="muted">
        {unit.slot === 'hq' ? 'HQ' : spell(unit.slot)} · {count(unit.points, 'point')} · {unit.victoryPoints} VP
      </p>
      {[...new Set(models.map(lineOf))].map((line) => (
        <StatLine view={view} models={models.filter((model) => lineOf(model) === line)} />
      ))}
      <table class="stats">
        <thead>
          <tr>
            {['Weapon', 'Range', 'S', 'AP'].map((heading) => (
              <th>{heading}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {[...weapons].map((weapon) => (
            <WeaponRow weapon={weapon} lost={models.every(({ lost }) => lost.includes(weapon.id))} />
          ))}
        </tbody>
      </table>
      <p class="muted">{[...rules].map(spell).join(', ')}</p>
    </article>
  );
}
