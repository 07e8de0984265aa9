import { LRUCache } from 'lru-cache';
import type { View } from '../../client-sdk/protocol/index.ts';
import { spend } from '../rules/work.ts';

/** The parts of a view that seldom change, and that the rules remember things about. */
const LASTING = ['terrain', 'profiles', 'weapons', 'rules'] as const;

/** A view as JSON, which crosses to another thread faster than objects do. */
export type PackedView = Record<(typeof LASTING)[number] | 'rest', string>;

const texts = new WeakMap<object, string>();
const values = new LRUCache<string, object>({ maxSize: 8_000_000, sizeCalculation: (_, text) => text.length });

function textOf(value: object): string {
  const text = texts.get(value) ?? JSON.stringify(value);
  texts.set(value, text);
  return text;
}

function sharedValue<T extends object>(text: string): T {
  const value = values.get(text) ?? JSON.parse(text);
  values.set(text, value);
  return value;
}

export function pack(view: View): PackedView {
  return {
    terrain: textOf(view.terrain),
    profiles: textOf(view.profiles),
    weapons: textOf(view.weapons),
    rules: view.rules ? textOf(view.rules) : '',
    rest: JSON.stringify({ ...view, terrain: null, profiles: null, weapons: null, rules: view.rules && null }),
  };
}

/** Views whose lasting parts are equal get the same objects for them, whatever their match. */
export function unpack(packed: PackedView): View {
  spend(packed.rest.length / 2);
  const view = JSON.parse(packed.rest);
  for (const part of LASTING) if (packed[part]) view[part] = sharedValue(packed[part]);
  return view;
}

/** Gives a view that was just read the lasting parts that other matches already hold. */
export function shareLastingParts(view: View): View {
  return Object.assign(
    view,
    ...LASTING.map((part) => view[part] && { [part]: sharedValue(JSON.stringify(view[part])) }),
  );
}
