/**
 * The token in an `Authorization` header. Other schemes are not the room's: a proxy in front of it
 * may ask browsers for a password of its own.
 */
export function bearerSecret(authorization: string | undefined): string | undefined {
  const [scheme, ...rest] = (authorization ?? '').trim().split(/\s+/);
  return scheme?.toLowerCase() === 'bearer' ? rest.join(' ') : undefined;
}
