import type { Format } from '../../event/kinds';
import type { FormatPlay } from '../tournament';
import { FLIGHTS } from './flights';
import { IN_PERSON } from './in-person';
import { SHOOTOUT } from './shootout';
import { STANDARD } from './standard';

export const FORMAT_PLAY: Record<Format, FormatPlay> = {
  standard: STANDARD,
  shootout: SHOOTOUT,
  flights: FLIGHTS,
  in_person: IN_PERSON,
};
