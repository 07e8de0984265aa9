import type { VNode } from 'preact';
import type { Army } from '../../client-sdk/index.ts';
import { count, listed } from '../game/words.ts';
import { ownRulesOf } from '../panels/rule-names.tsx';

/** What the other seats accept with an army: the rules that it defines, and what the referee will not enforce. */
export function ArmyNotes({ army }: { army: Army }): VNode {
  const { name, notes, units } = army;
  const rules = ownRulesOf(army);
  return (
    <>
      {rules.length > 0 && (
        <section class="army-notes" aria-label={`Rules of ${name}`}>
          <b>{count(rules.length, 'rule')} of its own, which the referee enforces</b>
          <ul>
            {rules.map((rule) => (
              <li>
                {rule.name}: {rule.summary}
              </li>
            ))}
          </ul>
        </section>
      )}
      {notes && (
        <section class="army-notes" aria-label={`Notes on ${name}`}>
          <b>{count(notes.length, 'note')}, to play by agreement</b>
          <ul>
            {notes.map((note) => (
              <li>
                {note.message}{' '}
                <small>{listed([...new Set(note.units.flatMap((unit) => units[unit]?.name ?? []))])}</small>
                {note.text && <q>{note.text}</q>}
              </li>
            ))}
          </ul>
        </section>
      )}
    </>
  );
}
