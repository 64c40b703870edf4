/** Where in a hand's `actions` something stands, counted from 1, and how it is written. */
export interface ActionSource {
  number: number;
  text: string;
}

const LONGEST_QUOTE = 60;

/** What is wrong with one hand of a file. `replayPhh` turns it into that hand's refusal. */
export class PhhFault extends Error {
  constructor(cause: string, action?: ActionSource) {
    super(action ? `action ${action.number} ${quoted(action.text)}: ${cause}` : cause);
  }
}

/** A piece of the file, made short and safe to print. */
export function quoted(text: string): string {
  return JSON.stringify(text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text);
}

/** PHH counts players from `p1`, the first on the button's left. */
export function playerLabel(index: number): string {
  return `p${index + 1}`;
}
