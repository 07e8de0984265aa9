import { z } from 'zod';
import {
  createDocument,
  type oas31,
  type ZodOpenApiOperationObject,
  type ZodOpenApiPathsObject,
  type ZodOpenApiResponseObject,
} from 'zod-openapi';
import { accessSchema } from '../../client-sdk/protocol/index.ts';
import { VERSION } from '../package.ts';
import type { HttpRoute } from './route.ts';
import { Shapes } from './shapes.ts';

const ABOUT =
  'A bot needs the schemas `View`, `Decision`, `Order`, `Query` and `GameEvent`. Each schema has the name of its type in hellfire-sdk. Later versions add fields, events and values: ignore any that you do not know, and answer an unknown decision with its `default`.';

const PROBLEM: oas31.SchemaObject = {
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

const FILE = z
  .string()
  .optional()
  .describe('Says that the body is a list or a roster as it was saved. The other keys then go in the query.');

const SECURITY = {
  required: [{ token: [] }],
  optional: [{}, { token: [] }] as oas31.SecurityRequirementObject[],
  ignored: [],
};

function responseOf({ returns, type, events }: HttpRoute, shapes: Shapes): ZodOpenApiResponseObject {
  if (!type) return { description: returns, content: { 'application/json': { schema: shapes.of(returns) } } };
  if (!events) return { description: returns, content: { [type]: { schema: { type: 'string' } } } };
  const description = `Events named \`${events}\`, whose data is a \`${returns}\`. One named \`refusal\` ends the stream`;
  const schema = z.string().meta({ contentSchema: shapes.of(returns) });
  return { description, content: { [type]: { schema } } };
}

function queryOf({ method, input, fromQuery, keyInQuery }: HttpRoute): z.ZodObject | undefined {
  if (keyInQuery) return accessSchema;
  if (!(input instanceof z.ZodObject)) return undefined;
  if (!fromQuery) return method === 'get' ? input : undefined;
  const { list: _list, ...others } = input.shape;
  return z.object({ file: FILE, ...others }).partial();
}

function operationOf(route: HttpRoute, shapes: Shapes): ZodOpenApiOperationObject {
  const { name, method, path, summary, status = 200, token, input, fromQuery, headers } = route;
  const query = queryOf(route);
  const content = input && {
    'application/json': { schema: input },
    ...(fromQuery && { 'application/octet-stream': {} }),
  };
  return {
    operationId: name,
    summary,
    security: SECURITY[token],
    requestParams: {
      ...(path.includes(':id') && { path: z.object({ id: z.string() }) }),
      ...(query && { query }),
      ...(headers && { header: headers.partial() }),
    },
    requestBody: method !== 'get' && content ? { required: true, content } : undefined,
    responses: { [status]: responseOf(route, shapes), default: { $ref: '#/components/responses/Problem' } },
  };
}

/** The API's contract, from the schemas that validate its requests and the types of its answers. */
export function openApiDocument(groups: Record<string, readonly HttpRoute[]>): object {
  const shapes = new Shapes();
  const paths: ZodOpenApiPathsObject = {};
  for (const [tag, routes] of Object.entries(groups)) {
    for (const route of routes) {
      const path = route.path.replace(':id', '{id}');
      paths[path] = { ...paths[path], [route.method]: { tags: [tag], ...operationOf(route, shapes) } };
    }
  }
  for (const onSockets of ['Query', 'Answers', 'Notice']) shapes.of(onSockets);
  return createDocument({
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
  });
}
