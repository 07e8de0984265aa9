import { z } from 'zod';
import { accessSchema } from '../../client-sdk/protocol/index.ts';
import { VERSION } from '../package.ts';
import type { HttpRoute } from './route.ts';
import { type Schema, Shapes } from './shapes.ts';

const ABOUT =
  'Each shape has the name of its type in hellfire-sdk. Later versions add fields, events and values: ignore any that you do not know, and answer an unknown decision with its `default`.';

interface Parameter {
  name: string;
  in: 'path' | 'query' | 'header';
  required?: boolean;
  description?: string;
  schema: Schema;
}

type Content = Record<string, { schema?: Schema }>;

export interface Operation {
  operationId: string;
  summary: string;
  security: readonly object[];
  parameters: readonly Parameter[];
  requestBody: { required: true; content: Content } | undefined;
  responses: Record<string, { description: string; content: Content } | { $ref: string }>;
}

export interface OpenApiDocument {
  openapi: string;
  info: { title: string; version: string; description: string };
  paths: Record<string, Record<string, Operation>>;
  components: { schemas: Record<string, Schema>; securitySchemes: object; responses: object };
}

const PROBLEM = {
  type: 'object',
  required: ['type', 'title', 'status', 'detail', 'code'],
  properties: {
    type: { type: 'string' },
    title: { type: 'string' },
    status: { type: 'integer' },
    detail: { type: 'string', description: 'The cause, in words' },
    code: { type: 'string', description: 'The stable refusal code' },
    unit: { type: 'integer' },
    model: { type: 'integer' },
    measured: { type: 'number' },
    limit: { type: 'number' },
    retryAfterMs: { type: 'number' },
    problems: {
      type: 'array',
      items: { type: 'object', properties: { place: { type: 'string' }, message: { type: 'string' } } },
    },
  },
};

const FILE_PARAMETER: Parameter = {
  name: 'file',
  in: 'query',
  description: 'Says that the body is a list or a roster as it was saved. The other keys then go in the query.',
  schema: { type: 'string' },
};

const SECURITY = { required: [{ token: [] }], optional: [{}, { token: [] }], ignored: [] };

function jsonSchemaOf(schema: z.ZodType): Schema {
  const { $schema: _dialect, ...jsonSchema } = z.toJSONSchema(schema, { io: 'input' });
  return jsonSchema;
}

function responseOf({ returns, type, events }: HttpRoute, shapes: Shapes): Operation['responses'][string] {
  if (!type) return { description: returns, content: { 'application/json': { schema: shapes.of(returns) } } };
  if (!events) return { description: returns, content: { [type]: { schema: { type: 'string' } } } };
  const description = `Events named \`${events}\`, whose data is a \`${returns}\`. One named \`refusal\` ends the stream`;
  return { description, content: { [type]: { schema: { type: 'string', contentSchema: shapes.of(returns) } } } };
}

const fieldsIn = (place: Parameter['in'], schema: z.ZodType | undefined): Parameter[] =>
  Object.entries((schema && jsonSchemaOf(schema).properties) ?? {}).map(([name, field]) => ({
    name,
    in: place,
    schema: field as Schema,
  }));

function parametersOf({ method, path, input, fromQuery, keyInQuery, headers }: HttpRoute): Parameter[] {
  const id: Parameter = { name: 'id', in: 'path', required: true, schema: { type: 'string' } };
  return [
    ...(path.includes(':id') ? [id] : []),
    ...(method === 'get' ? fieldsIn('query', input) : []),
    ...(keyInQuery ? fieldsIn('query', accessSchema) : []),
    ...(fromQuery ? [FILE_PARAMETER, ...fieldsIn('query', input).filter(({ name }) => name !== 'list')] : []),
    ...fieldsIn('header', headers),
  ];
}

function operationOf(route: HttpRoute, shapes: Shapes): Operation {
  const { name, method, summary, status = 200, token, input, fromQuery } = route;
  const schema = input && jsonSchemaOf(input);
  const content = { 'application/json': { schema }, ...(fromQuery && { 'application/octet-stream': {} }) };
  return {
    operationId: name,
    summary,
    security: SECURITY[token],
    parameters: parametersOf(route),
    requestBody: method !== 'get' && schema ? { required: true, content } : undefined,
    responses: { [status]: responseOf(route, shapes), default: { $ref: '#/components/responses/Problem' } },
  };
}

/** The API's contract, from the schemas that validate its requests and the types of its answers. */
export function openApiDocument(routes: readonly HttpRoute[]): OpenApiDocument {
  const shapes = new Shapes();
  const paths: OpenApiDocument['paths'] = {};
  for (const route of routes) {
    const path = route.path.replace(':id', '{id}');
    paths[path] = { ...paths[path], [route.method]: operationOf(route, shapes) };
  }
  for (const onSockets of ['Query', 'Answers', 'Notice']) shapes.of(onSockets);
  return {
    openapi: '3.1.0',
    info: { title: 'Hellfire', version: VERSION, description: ABOUT },
    paths,
    components: {
      schemas: shapes.used,
      securitySchemes: { token: { type: 'http', scheme: 'bearer' } },
      responses: {
        Problem: { description: 'A refusal (RFC 9457)', content: { 'application/problem+json': { schema: PROBLEM } } },
      },
    },
  };
}
