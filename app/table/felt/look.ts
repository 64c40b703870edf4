import type { TableView } from '../../../engine/tournament/views/table-view';
import { tableTitle } from '../../ui/format/numbers';

export const FELTS = ['green', 'blue', 'wine', 'violet', 'slate'] as const;
export const BACKS = ['red', 'blue', 'black', 'gold'] as const;
export const FACES = ['classic', 'bold'] as const;

export interface Look {
  felt: (typeof FELTS)[number];
  backs: (typeof BACKS)[number];
  faces: (typeof FACES)[number];
  fourColour: boolean;
}

export const HOUSE_LOOK: Look = {
  felt: 'green',
  backs: 'red',
  faces: 'classic',
  fourColour: false,
};

/** The attributes that give every felt and card inside an element this look. */
export function lookOf({ felt, backs, faces, fourColour }: Look): Record<`data-${string}`, string> {
  return {
    'data-felt': felt,
    'data-backs': backs,
    'data-faces': faces,
    'data-deck': fourColour ? 'four-colour' : 'two-colour',
  };
}

/** Table 0 is also the only table of a field that never needed two, which nobody has to reach. */
export function isFinalTable(
  table: Pick<TableView, 'number' | 'seatCount'>,
  entries: number,
): boolean {
  return table.number === 0 && entries > table.seatCount;
}

/** Null for an event's only table. */
export function tableName(
  table: Pick<TableView, 'number' | 'seatCount'>,
  entries: number,
): string | null {
  return table.number > 0 || isFinalTable(table, entries) ? tableTitle(table.number) : null;
}
