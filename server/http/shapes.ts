import { readFileSync } from 'node:fs';
import type { oas31 } from 'zod-openapi';
import { SHAPES_FILE } from '../package.ts';

type Schema = oas31.SchemaObject | oas31.ReferenceObject;

const PREFIX = '#/components/schemas/';

/** The protocol's types as JSON Schemas, which the build makes from their definitions. */
export class Shapes {
  readonly #all: Record<string, Schema> = JSON.parse(readFileSync(SHAPES_FILE, 'utf8'));
  readonly #used = new Set<string>();

  /** For a type's name, or a list such as `ChatLine[]`. Throws if the protocol has no such type. */
  of(type: string): Schema {
    if (type.endsWith('[]')) return { type: 'array', items: this.of(type.slice(0, -2)) };
    if (!this.#all[type]) throw new Error(`The protocol exports no type ${type}`);
    this.#used.add(type);
    return { $ref: PREFIX + type };
  }

  /** Those that have been asked for, and all that they refer to, by name. */
  get used(): Record<string, Schema> {
    for (const name of this.#used) {
      const references = JSON.stringify(this.#all[name]).matchAll(new RegExp(`"${PREFIX}(\\w+)"`, 'g'));
      for (const [, other = ''] of references) this.#used.add(other);
    }
    return Object.fromEntries([...this.#used].sort().map((name) => [name, this.#all[name] ?? {}]));
  }
}
