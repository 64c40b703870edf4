/** The chips that a club owns, for its in-person nights. */
import { z } from 'zod';
import type { Chips } from '../units';

export const CHIP_COLOURS = [
  'white',
  'red',
  'green',
  'black',
  'blue',
  'purple',
  'yellow',
  'orange',
  'pink',
  'grey',
  'brown',
  'turquoise',
] as const;
export type ChipColour = (typeof CHIP_COLOURS)[number];

export const MAX_DENOMINATIONS = CHIP_COLOURS.length;
export const MAX_CHIP_VALUE = 10_000_000;
export const MAX_CHIP_COUNT = 100_000;

/** So many chips of one kind: in the set, or in one stack. */
export interface Pile {
  value: Chips;
  colour: ChipColour;
  count: number;
}

/** Smallest value first. */
export type ChipSet = Pile[];

const differ = (set: ChipSet, key: keyof Pile): boolean =>
  new Set(set.map((pile) => pile[key])).size === set.length;

export const pileSchema = z.strictObject({
  value: z.int().min(1).max(MAX_CHIP_VALUE),
  colour: z.enum(CHIP_COLOURS, 'Choose a colour.'),
  count: z.int().min(1).max(MAX_CHIP_COUNT),
});

export const chipSetSchema = z
  .array(pileSchema)
  .max(MAX_DENOMINATIONS, `A set has at most ${MAX_DENOMINATIONS} kinds of chip.`)
  .refine((set) => differ(set, 'value'), 'Two kinds of chip have the same value.')
  .refine(
    (set) => differ(set, 'colour'),
    'Two kinds of chip have the same colour, and could not be told apart.',
  )
  .transform((set) => set.toSorted((a, b) => a.value - b.value));

export function worthOf(piles: Pile[]): Chips {
  return piles.reduce((sum, { value, count }) => sum + value * count, 0);
}
