export const LABELS = ['red', 'orange', 'yellow', 'green', 'blue', 'purple'] as const;
export type Label = (typeof LABELS)[number];

export const NOTE_MAX_LENGTH = 1000;

/** Of one author. */
export const MAX_NOTES = 2000;

/** What a member has noted about a player, for their own eyes. */
export interface Note {
  text: string;
  label: Label | null;
}

export const NO_NOTE: Note = { text: '', label: null };
