import { FACE_PATTERN, faceColour, type FaceStyle } from '../../engine/pictures/faces';

const SMILES = [
  'happy01',
  'happy02',
  'happy03',
  'happy04',
  'happy05',
  'happy07',
  'happy13',
] as const;
const FRIENDLY = [
  'calm',
  'cheeky',
  'contempt',
  'cute',
  'driven',
  'explaining',
  'smile',
  'smileBig',
  'suspicious',
] as const;

/** As SVG. The art is large, so a style is loaded when it is first drawn. */
export async function drawFace(style: FaceStyle, seed: string): Promise<string> {
  const { createAvatar } = await import('@dicebear/core');
  const shared = { seed, backgroundColor: [faceColour(seed)] };
  switch (style) {
    case 'lorelei':
      return createAvatar(await import('@dicebear/lorelei'), {
        ...shared,
        mouth: [...SMILES],
        scale: 112,
        translateY: 3,
      }).toString();
    case 'peeps':
      return createAvatar(await import('@dicebear/open-peeps'), {
        ...shared,
        face: [...FRIENDLY],
        maskProbability: 0,
        translateX: -3,
      }).toString();
    case 'notionists':
      return createAvatar(await import('@dicebear/notionists'), {
        ...shared,
        gestureProbability: 0,
        scale: 135,
        translateY: 6,
      }).toString();
    case 'thumbs':
      return createAvatar(await import('@dicebear/thumbs'), {
        ...shared,
        scale: 80,
        translateY: 8,
      }).toString();
  }
}

/** Null if that is no face's name. */
export async function drawNamedFace(name: string): Promise<string | null> {
  const style = FACE_PATTERN.exec(name)?.[1] as FaceStyle | undefined;
  return style ? drawFace(style, name) : null;
}
