/**
 * Whether a form's body has over `limit` fields, found without making any of them. It may count too
 * many, but never too few, however the type or a boundary is written.
 */
export function hasMoreFieldsThan(limit: number, contentType: string, body: Buffer): boolean {
  const marks = [
    ...(/urlencoded/i.test(contentType) ? [/^|&/g] : []),
    ...(/multipart/i.test(contentType) ? [/content-disposition/gi] : []),
  ];
  const text = body.toString('latin1');
  return marks.some((mark) => {
    const found = text.matchAll(mark);
    for (let count = 0; count <= limit; count++) if (found.next().done) return false;
    return true;
  });
}
