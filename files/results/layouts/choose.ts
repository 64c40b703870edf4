import { SheetFault } from '../../sheets/grid';
import type { ResultColumnUse } from '../choices';
import type { Table } from '../table';
import { nightsAcross, nightsDown } from './grid';
import { resultsDown } from './list';
import type { Layout } from './written';

const SAY_WHICH = 'Say which column is which.';

export function layoutOf(table: Table, uses: ResultColumnUse[]): Layout {
  const has = (...any: ResultColumnUse[]): boolean => any.some((use) => uses.includes(use));
  if (has('results')) {
    if (!has('player') && has('date', 'event')) return nightsDown(table, uses);
    if (has('player', 'place')) return nightsAcross(table, uses);
  }
  if (!has('player')) throw new SheetFault(`No column is called Player or Name. ${SAY_WHICH}`);
  if (!has('place', 'points')) {
    throw new SheetFault(
      `No column is called Place or Points, or has a night for its heading. ${SAY_WHICH}`,
    );
  }
  return resultsDown(table, uses);
}
