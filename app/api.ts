import { z } from 'zod';
import socketSchema from '../live/protocol.schema.json';
import { broadcastOperations } from './broadcast/api';
import { chatOperations } from './chat/api';
import { bulkCreditOperations } from './credits/api/bulk';
import { creditOperations } from './credits/api/operations';
import { chipOperations } from './entries/api/chips';
import { registrationOperations } from './entries/api/registration';
import { floorOperations } from './floor/api';
import { guestOperations } from './guests/api';
import { handOperations } from './hands/api/operations';
import { openApiDocument } from './http/api/openapi';
import { operation, type Operation } from './http/api/operation';
import { inPersonOperations } from './in-person/api/operations';
import { integrityOperations } from './integrity/api/operations';
import { meOperations } from './members/api/me';
import { memberOperations } from './members/api/operations';
import { playerOperations } from './members/api/players';
import { noteOperations } from './notes/api';
import { pictureOperations } from './pictures/api';
import { practiceOperations } from './practice/api';
import { seasonAdminOperations } from './seasons/api/manage';
import { WEBHOOKS } from './messages/api/webhooks';
import { seasonOperations } from './seasons/api/operations';
import { clubOperations } from './settings/api/operations';
import { statsOperations } from './stats/api/operations';
import { structureOperations } from './structures/api/operations';
import { templateOperations } from './templates/api/operations';
import { tournamentOperations } from './tournaments/api/operations';
import { standingOperations } from './tournaments/api/standings';

export const OPERATIONS: Operation[] = [
  ...tournamentOperations,
  ...registrationOperations,
  ...chipOperations,
  ...seasonOperations,
  ...seasonAdminOperations,
  ...standingOperations,
  ...handOperations,
  ...statsOperations,
  ...practiceOperations,
  ...floorOperations,
  ...inPersonOperations,
  ...guestOperations,
  ...structureOperations,
  ...templateOperations,
  ...clubOperations,
  ...playerOperations,
  ...meOperations,
  ...memberOperations,
  ...creditOperations,
  ...bulkCreditOperations,
  ...integrityOperations,
  ...broadcastOperations,
  ...chatOperations,
  ...noteOperations,
  ...pictureOperations,
  operation({
    id: 'getSocketSchema',
    method: 'GET',
    path: '/socket.schema.json',
    summary: 'Every frame of the socket, in both directions, as a JSON Schema',
    access: 'anybody',
    answer: z.looseObject({}),
    run: () => Promise.resolve(socketSchema),
  }),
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
