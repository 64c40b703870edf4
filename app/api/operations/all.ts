import { z } from 'zod';
import { openApiDocument } from '../openapi';
import { operation, type Operation } from '../operation';
import { chipOperations } from './chips';
import { creditOperations } from './credits';
import { floorOperations } from './floor';
import { handOperations } from './hands';
import { meOperations } from './me';
import { memberOperations } from './members';
import { playerOperations } from './players';
import { registrationOperations } from './registration';
import { seasonOperations } from './seasons';
import { standingOperations } from './standings';
import { structureOperations } from './structures';
import { tournamentOperations } from './tournaments';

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
      context.sharedRead('openapi', 60_000, () => Promise.resolve(openApiDocument(OPERATIONS))),
  }),
];
