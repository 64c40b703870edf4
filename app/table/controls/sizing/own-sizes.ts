/** The sizes behind the presets, which each player may change. */

export const SIZE_KINDS = ['open', 'raise', 'bet'] as const;
export type SizeKind = (typeof SIZE_KINDS)[number];

/** `open` is in big blinds, `raise` in times the bet faced, and `bet` in percent of the pot. */
export type BetSizes = Record<SizeKind, readonly number[]>;

export const USUAL_SIZES: BetSizes = { open: [2, 2.5, 3], raise: [2, 2.5, 3], bet: [33, 50, 75] };

export const SIZE_LIMITS: Record<SizeKind, { min: number; max: number }> = {
  open: { min: 2, max: 20 },
  raise: { min: 2, max: 20 },
  bet: { min: 5, max: 500 },
};

export function isSize(kind: SizeKind, size: unknown): size is number {
  const { min, max } = SIZE_LIMITS[kind];
  return typeof size === 'number' && size >= min && size <= max;
}

export function areBetSizes(value: unknown): boolean {
  return SIZE_KINDS.every((kind) => {
    const sizes = (value as Partial<Record<SizeKind, unknown>> | null | undefined)?.[kind];
    return (
      Array.isArray(sizes) &&
      sizes.length === USUAL_SIZES[kind].length &&
      sizes.every((size) => isSize(kind, size))
    );
  });
}
