/** The room's codes are written with hyphens, and the API's with underscores. */
export type Underscored<Code extends string> = Code extends `${infer Head}-${infer Tail}`
  ? `${Head}_${Underscored<Tail>}`
  : Code;

export function underscored<Code extends string>(code: Code): Underscored<Code> {
  return code.replaceAll('-', '_') as Underscored<Code>;
}

export type Hyphenated<Code extends string> = Code extends `${infer Head}_${infer Tail}`
  ? `${Head}-${Hyphenated<Tail>}`
  : Code;

export function hyphenated<Code extends string>(code: Code): Hyphenated<Code> {
  return code.replaceAll('_', '-') as Hyphenated<Code>;
}
