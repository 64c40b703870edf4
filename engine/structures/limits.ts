export const MAX_SHEET_BYTES = 1024 * 1024;
export const MAX_UNPACKED_BYTES = 8 * 1024 * 1024;
export const MAX_LEVELS = 500;
export const MAX_STAGE_MINUTES = 240;
export const MAX_BLIND = 1_000_000_000_000;
