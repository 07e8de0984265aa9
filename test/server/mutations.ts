import fc from 'fast-check';

const AWKWARD = [null, -1, 0, 0.5, 599, 1000, 1e308, '', '\u0000', '\ud800', '__proto__', 'constructor', [], {}, true];

function placesIn(value: unknown, path: string[] = []): string[][] {
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([key, inner]) => [[...path, key], ...placesIn(inner, [...path, key])]);
}

function replaced(value: unknown, [key, ...rest]: string[], replacement: unknown): unknown {
  if (key === undefined) return replacement;
  const copy = Object.assign(Array.isArray(value) ? [] : {}, value) as Record<string, unknown>;
  copy[key] = replaced(copy[key], rest, replacement);
  return copy;
}

/** A valid document with one part, at any depth, replaced or left out. */
export function mutationsOf(documents: readonly object[]) {
  const replacement = fc.oneof(fc.constantFrom(undefined, ...AWKWARD), fc.nat(60), fc.jsonValue({ maxDepth: 2 }));
  return fc.oneof(
    ...documents.map((document) => {
      const places = placesIn(document);
      return fc
        .tuple(fc.nat(places.length - 1), replacement)
        .map(([at, value]) => replaced(document, places[at]!, value));
    }),
  );
}
