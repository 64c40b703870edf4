import { z } from 'zod';
import { openApiDocument } from '../openapi';
import { operation, type Operation } from '../operation';
import { registrationOperations } from './registration';
import { seasonOperations } from './seasons';
import { tournamentOperations } from './tournaments';

export const OPERATIONS: Operation[] = [
  ...tournamentOperations,
  ...registrationOperations,
  ...seasonOperations,
  operation({
    id: 'getOpenApi',
    method: 'GET',
    path: '/openapi.json',
    summary: 'This API as an OpenAPI 3.1 document',
    access: 'anybody',
    answer: z.looseObject({}),
    run: ({ context }) =>
      context.sharedRead('openapi', 60_000, () => Promise.resolve(openApiDocument(OPERATIONS))),
  }),
];
