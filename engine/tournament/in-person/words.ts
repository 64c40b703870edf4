import type { Deed } from './night';

/** An act as a noun: "Ann’s rebuy". `who` stays apart from the words, so that a page can mark it up. */
export function actInWords<Who>(type: Deed['type'] | 'draw', who: Who[]): (string | Who)[] {
  switch (type) {
    case 'draw':
      return ['the seat draw'];
    case 'start':
      return ['the start of the clock'];
    case 'break-table':
      return ['the breaking of a table'];
    case 'final-table':
      return ['the forming of the final table'];
    case 'count':
      return ['a chip count'];
    case 'deal':
      return ['the deal'];
    case 'enter':
      return [...who, '’s entry'];
    case 're-enter':
      return [...who, '’s re-entry'];
    default:
      return [...who, `’s ${type}`];
  }
}
