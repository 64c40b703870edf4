export const MAX_SHEET_BYTES = 1024 * 1024;
export const MAX_LEVELS = 500;
export const MAX_STAGE_MINUTES = 240;
export const MAX_BLIND = 1_000_000_000_000;

export const TOO_LARGE =
  'This file is larger than 1 MB, which is far more than a blind sheet needs.';
export const TOO_LONG = `This sheet is too long: a structure may have at most ${MAX_LEVELS} levels.`;
