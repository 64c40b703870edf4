/** `a, b and c`. It is apart from `text.ts`, which would bring zod to every page that lists names. */
export function listInWords(items: string[]): string {
  return new Intl.ListFormat('en-GB').format(items);
}
