/** The OpenAPI document as a page to read. It needs no script, and writes each shape much as TypeScript would. */
import type { OpenApiDocument, Operation } from './openapi.ts';
import { nameIn, type Schema } from './shapes.ts';

const STYLE = `
:root { color-scheme: light dark; font: 16px/1.5 system-ui, sans-serif; }
body { max-width: 60rem; margin: 0 auto; padding: 1rem; }
h3 { margin: 2rem 0 0; font: 600 1rem ui-monospace, monospace; overflow-wrap: anywhere; }
p { margin: .4rem 0; }
pre { margin: .4rem 0; padding: .6rem .8rem; border-radius: 6px; background: #8881; font-size: .85rem; white-space: pre-wrap; overflow-wrap: anywhere; }
i { color: light-dark(#555, #aaa); }
td { padding: .1rem 1rem .1rem 0; vertical-align: top; }
td:first-child { font: .85rem/1.9 ui-monospace, monospace; overflow-wrap: anywhere; }
:target { background: #fc03; }`;

const escaped = (text: string): string => text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
const prose = (text = ''): string => escaped(text).replace(/`([^`]+)`/g, '<code>$1</code>');
const literal = (value: unknown): string => escaped(JSON.stringify(value));

function limitsOf({ minimum, maximum, maxLength, maxItems, default: usual }: Schema): string[] {
  const bounded = maximum !== undefined && maximum < Number.MAX_SAFE_INTEGER;
  return [
    ...(bounded ? [`${minimum ?? 'Up'} to ${maximum}.`] : []),
    ...(maxLength === undefined ? [] : [`Up to ${maxLength} characters.`]),
    ...(maxItems === undefined ? [] : [`Up to ${maxItems}.`]),
    ...(usual === undefined ? [] : [`Left out, ${JSON.stringify(usual)}.`]),
  ];
}

function fieldsOf({ properties = {}, required = [] }: Schema, indent: string): string {
  const lines = Object.entries(properties as Record<string, Schema>).map(([name, field]) => {
    const note = [field.description ?? [], limitsOf(field)].flat().join(' ');
    const shape = shapeOf(field, `${indent}  `);
    return `${indent}  ${escaped(name)}${required.includes(name) ? '' : '?'}: ${shape}${note && `  <i>${prose(note)}</i>`}`;
  });
  return lines.length === 0 ? '{}' : `{\n${lines.join('\n')}\n${indent}}`;
}

function shapeOf(schema: Schema, indent = ''): string {
  const { $ref, anyOf, oneOf, type, items, additionalProperties: rest, examples } = schema;
  const branches = anyOf ?? oneOf;
  if ($ref) return `<a href="#${nameIn($ref)}">${nameIn($ref)}</a>`;
  if (branches) return branches.map((branch) => shapeOf(branch, indent)).join(' | ');
  if ('const' in schema) return literal(schema.const);
  if (schema.enum) return schema.enum.map(literal).join(' | ');
  if (examples) return `${examples.map(literal).join(' | ')} | string`;
  if (type === 'array') return `[${shapeOf(items as Schema, indent)}, …]`;
  if (type !== 'object') return [type ?? 'anything'].flat().join(' | ');
  return typeof rest === 'object' && !schema.properties
    ? `{ [key]: ${shapeOf(rest, indent)} }`
    : fieldsOf(schema, indent);
}

function tokenUse({ security }: Operation): string {
  return ['', ' It needs a token.', ' It may have a token.'][security.length] ?? '';
}

function operationSection(title: string, operation: Operation): string {
  const { operationId, summary, parameters, requestBody, responses } = operation;
  const details = (title: string, place: string): string => {
    const fields = parameters.filter((parameter) => parameter.in === place).map(({ name, schema }) => [name, schema]);
    const shape = fieldsOf({ properties: Object.fromEntries(fields) }, '');
    return fields.length > 0 ? `<details><summary>${title}</summary><pre>${shape}</pre></details>` : '';
  };
  const body = requestBody?.content['application/json']?.schema;
  const answers = Object.entries(responses).flatMap(([status, response]) =>
    'content' in response
      ? Object.entries(response.content).map(([type, { schema }]) =>
          type === 'application/json' && schema
            ? `${status}: ${shapeOf(schema)}`
            : `${status}, ${type}: ${prose(response.description)}`,
        )
      : [],
  );
  return `<h3 id="${operationId}">${title}</h3><p>${prose(summary)}.${tokenUse(operation)}</p>
    ${details('Query', 'query')}${details('Headers', 'header')}
    ${body ? `<details><summary>Body</summary><pre>${shapeOf(body)}</pre></details>` : ''}
    <pre>${answers.join('\n')}</pre>`;
}

export function referencePage({ info, paths, components }: OpenApiDocument): string {
  const operations = Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, operation]) => ({ title: `${method.toUpperCase()} ${path}`, operation })),
  );
  const contents = operations.map(
    ({ title, operation }) => `<tr><td><a href="#${operation.operationId}">${title}</a><td>${prose(operation.summary)}`,
  );
  const shapes = Object.entries(components.schemas).map(
    ([name, schema]) => `<h3 id="${name}">${name}</h3><p>${prose(schema.description)}</p><pre>${shapeOf(schema)}</pre>`,
  );
  const starts = ['View', 'Decision', 'Order', 'Query', 'GameEvent'].map((name) => `<a href="#${name}">${name}</a>`);
  return `<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
    <title>Hellfire API</title><style>${STYLE}</style>
    <h1>Hellfire ${info.version} API</h1><p>${prose(info.description)}</p>
    <p>A bot needs ${starts.join(', ')}. For tools, there is <a href="openapi.json">openapi.json</a>.</p>
    <table>${contents.join('')}</table>
    <h2>Routes</h2>${operations.map(({ title, operation }) => operationSection(title, operation)).join('')}
    <h2>Shapes</h2>${shapes.join('')}</html>`;
}
