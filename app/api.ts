import { z } from 'zod';
import { creditOperations } from './credits/api/operations';
import { chipOperations } from './entries/api/chips';
import { registrationOperations } from './entries/api/registration';
import { floorOperations } from './floor/api';
import { handOperations } from './hands/api/operations';
import { openApiDocument } from './http/api/openapi';
import { operation, type Operation } from './http/api/operation';
import { meOperations } from './members/api/me';
import { memberOperations } from './members/api/operations';
import { playerOperations } from './members/api/players';
import { WEBHOOKS } from './messages/api/webhooks';
import { seasonOperations } from './seasons/api/operations';
import { structureOperations } from './structures/api/operations';
import { tournamentOperations } from './tournaments/api/operations';
import { standingOperations } from './tournaments/api/standings';

export const OPERATIONS: Operation[] = [
  ...tournamentOperations,
  ...registrationOperations,
  ...chipOperations,
  ...seasonOperations,
  ...standingOperations,
  ...handOperations,
  ...floorOperations,
  ...structureOperations,
  ...playerOperations,
  ...meOperations,
  ...memberOperations,
  ...creditOperations,
  operation({
    id: 'getOpenApi',
    method: 'GET',
    path: '/openapi.json',
    summary: 'This API as an OpenAPI 3.1 document',
    access: 'anybody',
    answer: z.looseObject({}),
    run: ({ context }) =>
      context.sharedRead('openapi', 60_000, () =>
        Promise.resolve(openApiDocument(OPERATIONS, WEBHOOKS)),
      ),
  }),
];
