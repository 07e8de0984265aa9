import { type Choice, type OrderOf, Refused } from '../../../client-sdk/protocol/index.ts';
import type { Plan } from '../core/procedure.ts';

export function planChoice({ options }: Choice, { value }: OrderOf<'choose'>): Plan {
  if (options.some((option) => option.value === value)) return {};
  const values = options.map((option) => JSON.stringify(option.value)).join(', ');
  throw new Refused('invalid-option', `${JSON.stringify(value)} is not one of the options: ${values}`);
}
