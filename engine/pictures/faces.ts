/** The drawn faces that a member may choose among, each named by a style and a number. */

export const FACE_STYLES = ['lorelei', 'peeps', 'notionists', 'thumbs'] as const;
export type FaceStyle = (typeof FACE_STYLES)[number];

export const FACE_PATTERN = new RegExp(`^(${FACE_STYLES.join('|')})-(\\d{1,9})$`);

/** How many avatars one request may ask for. */
export const AVATARS_PER_REQUEST = 60;

/** Behind the faces, and in their place until they have loaded. */
export const FACE_COLOURS = [
  'f6c177',
  '8fd0dc',
  'c4a7e7',
  'f2a9a2',
  'a3d9a5',
  'f0dc82',
  '9db8f2',
  'eba6cf',
];

/** Always the same for the same text, and of at most nine digits. */
export function numberOf(text: string): number {
  return Array.from(text).reduce(
    (sum, each) => (sum * 31 + (each.codePointAt(0) ?? 0)) % 999_999_937,
    7,
  );
}

/** `key` is a player's id, or a face's name. */
export function faceColour(key: string): string {
  return FACE_COLOURS[numberOf(key) % FACE_COLOURS.length] ?? '';
}

/** Somebody who has no account is known by the face that their name gives. */
export function avatarKey({ playerId, name }: { playerId?: string | null; name: string }): string {
  return playerId ?? `lorelei-${numberOf(name)}`;
}
