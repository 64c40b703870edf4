import { caseOperations } from './cases';
import { disqualifyOperations } from './disqualify';
import { pairOperations } from './pairs';

export const integrityOperations = [...caseOperations, ...pairOperations, ...disqualifyOperations];
