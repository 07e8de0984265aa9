import { createContext, type VNode } from 'preact';
import { useContext } from 'preact/hooks';
import { type ArmyNote, explainRule, type RuleInfo, type RuleKind } from '../../client-sdk/protocol/index.ts';
import { spell } from '../game/words.ts';
import { useSession } from '../session.ts';
import { Tip } from '../ui/tip.tsx';

/** The rules that a match or an army has for itself, which come before the catalogue's. */
export const StoredRules = createContext<readonly RuleInfo[] | undefined>(undefined);

/** Those that a list defines, once each: one that a model and a weapon both have is stored twice. */
export const ownRulesOf = ({ rules = [] }: { rules?: readonly RuleInfo[] }): RuleInfo[] =>
  rules.filter(
    ({ origin, name }, place) =>
      origin === 'P' && rules.findIndex((each) => each.origin === origin && each.name === name) === place,
  );

/** Looks a rule up in the catalogue. A replay from a later server may have one that this one lacks. */
export function useRuleName(): (rule: string, kind?: RuleKind) => string {
  const { rules } = useSession().catalogue;
  return (rule, kind) => explainRule(rules, rule, kind)?.name ?? spell(rule);
}

/** A rule's name, which explains itself. `after` follows the name, as a weapon type's shots do. */
export function Rule({ rule, kind, after = '' }: { rule: string; kind?: RuleKind; after?: string }): VNode {
  const [stored = [], { rules }] = [useContext(StoredRules), useSession().catalogue];
  const explained = explainRule(stored, rule, kind) ?? explainRule(rules, rule, kind);
  const words = `${explained?.name ?? spell(rule)} ${after}`.trim().replace(' :', ':');
  return explained ? <Tip text={explained.summary}>{words}</Tip> : <span>{words}</span>;
}

const MARKS: Readonly<Record<ArmyNote['kind'], string>> = {
  rule: 'not enforced',
  wargear: 'not enforced',
  'weapon-rule': 'not enforced',
  assumed: 'assumed',
  remark: 'from the list',
};

export function Noted({ note }: { note: ArmyNote }): VNode {
  return (
    <Tip text={[note.message, note.text].filter(Boolean).join('\n')}>
      {note.name} <i class="mark">{MARKS[note.kind]}</i>
    </Tip>
  );
}
