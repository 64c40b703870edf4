export interface Refused<Code extends string> {
  ok: false;
  refusal: Code;
}

/** A refusal changes nothing. */
export type Outcome<Code extends string, Value = unknown> = ({ ok: true } & Value) | Refused<Code>;

export function refuse<const Code extends string>(refusal: Code): Refused<Code> {
  return { ok: false, refusal };
}
