import { z } from 'zod';
import { errorShape } from './errors';
import { KEY_PATTERN } from './once';
import { API_ROOT, type Operation } from './operation';
import { refusalError } from './refusals';

type Json = Record<string, unknown>;
type ToJson = (schema: z.ZodType) => Json;

const IDEMPOTENCY_KEY = {
  name: 'Idempotency-Key',
  in: 'header',
  required: true,
  description: 'New for each movement of credits, and the same for each retry of it.',
  schema: { type: 'string', pattern: KEY_PATTERN.source },
};

const REPLAYED = {
  'Idempotent-Replayed': {
    description: 'Present when this is the stored answer to an earlier request with the same key.',
    schema: { type: 'string', const: 'true' },
  },
};

/** A request that the room makes of a program. */
export interface Webhook {
  type: string;
  summary: string;
  body: z.ZodType;
  /** Descriptions, by name and by status. */
  headers: Record<string, string>;
  answers: Record<string, string>;
}

/** OpenAPI 3.1, from the same schemas that check each request and answer. */
export function openApiDocument(operations: Operation[], webhooks: Webhook[] = []): Json {
  const schemas: Json = {};
  const paths: Record<string, Json> = {};

  // As input, an object is open unless it is strict: requests are, and answers may gain keys.
  const toJson: ToJson = (schema) => {
    const text = JSON.stringify(z.toJSONSchema(z.object({ schema }), { io: 'input' }));
    const { properties, $defs } = JSON.parse(
      text.replaceAll('#/$defs/', '#/components/schemas/'),
    ) as { properties: { schema: Json }; $defs?: Json };
    Object.assign(schemas, $defs);
    return properties.schema;
  };
  for (const one of operations) {
    (paths[API_ROOT + one.path] ??= {})[one.method.toLowerCase()] = describe(one, toJson);
  }

  return {
    openapi: '3.1.0',
    info: {
      title: 'Shuffleup',
      version: '1',
      description:
        'Credits are whole cents and times are ISO 8601. Later versions may add operations, ' +
        'keys to answers and values to their enumerations, and will take nothing away.',
      license: { name: 'MIT', identifier: 'MIT' },
    },
    servers: [{ url: '/' }],
    paths,
    webhooks: Object.fromEntries(
      webhooks.map((one) => [one.type, { post: describeWebhook(one, toJson) }]),
    ),
    components: { schemas, securitySchemes: { token: { type: 'http', scheme: 'bearer' } } },
  };
}

function describe(operation: Operation, toJson: ToJson): Json {
  const { id, path, summary, description, access, body, answer, status = 200 } = operation;
  const content = (schema: z.ZodType): Json => ({ 'application/json': { schema: toJson(schema) } });
  const conflicts = Object.entries(operation.refusals ?? {})
    .map(([code, sentence]) => refusalError(code, sentence))
    .filter((error) => error.status === 409)
    .map(({ code, message }) => `- \`${code}\`: ${message}`);

  return {
    operationId: id,
    tags: [path.split(/[/.]/)[1]],
    summary,
    description,
    security:
      access === 'anybody' ? [] : access === 'room' ? [{}, { token: [] }] : [{ token: [access] }],
    parameters: parametersOf(operation, toJson),
    requestBody: body && { required: !body.safeParse({}).success, content: content(body) },
    responses: {
      [status]: {
        description: 'Done.',
        headers: operation.movesCredits && REPLAYED,
        content: content(answer),
      },
      ...(conflicts.length > 0 && {
        409: { description: `Refused.\n\n${conflicts.join('\n')}`, content: content(errorShape) },
      }),
      default: { description: 'Any other failure.', content: content(errorShape) },
    },
  };
}

function describeWebhook({ summary, body, headers, answers }: Webhook, toJson: ToJson): Json {
  return {
    summary,
    parameters: Object.entries(headers).map(([name, description]) => {
      return { name, in: 'header', required: true, description, schema: { type: 'string' } };
    }),
    requestBody: { required: true, content: { 'application/json': { schema: toJson(body) } } },
    responses: Object.fromEntries(
      Object.entries(answers).map(([status, description]) => [status, { description }]),
    ),
  };
}

function parametersOf({ path, query, movesCredits }: Operation, toJson: ToJson): Json[] {
  const inPath = [...path.matchAll(/\{(\w+)\}/g)].map(([, name]) => ({
    name,
    in: 'path',
    required: true,
    schema: name === 'number' ? { type: 'integer' } : { type: 'string', format: 'uuid' },
  }));
  const inQuery = Object.entries<z.ZodType>(query?.shape ?? {}).map(([name, field]) => {
    const { description, ...schema } = toJson(field);
    return {
      name,
      in: 'query',
      required: !field.safeParse(undefined).success,
      description,
      schema,
    };
  });
  return [...inPath, ...inQuery, ...(movesCredits ? [IDEMPOTENCY_KEY] : [])];
}
