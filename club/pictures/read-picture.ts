import {
  AVATAR_PX,
  LOGO_PX,
  UPLOAD_MAX_MB,
  UPLOAD_MAX_MEGAPIXELS,
} from '../../engine/pictures/limits';
import { refuse, type Outcome } from '../../engine/outcome';

export type PictureRefusal =
  'file-too-large' | 'not-a-picture' | 'heic-picture' | 'too-many-pixels' | 'damaged-picture';

const SHAPES = {
  avatar: { width: AVATAR_PX, height: AVATAR_PX, fit: 'cover', position: 'attention' },
  logo: { width: LOGO_PX, height: LOGO_PX, fit: 'inside', withoutEnlargement: true },
} as const;

const DECODE_SECONDS = 20;

/**
 * Makes a new WebP from an upload's pixels alone, turned upright. So nothing else of the file is
 * ever stored or served, such as the place where a photo was taken.
 */
export async function readPicture(
  bytes: Buffer,
  shape: keyof typeof SHAPES,
): Promise<Outcome<PictureRefusal, { image: Buffer }>> {
  if (bytes.length > UPLOAD_MAX_MB * 1024 * 1024) return refuse('file-too-large');
  const kind = kindOf(bytes);
  if (kind === null) return refuse('not-a-picture');
  if (kind === 'heic') return refuse('heic-picture');

  // It is native code and takes much memory, which a room with no uploads need not spend.
  const { default: sharp } = await import('sharp');
  sharp.cache(false);
  try {
    // Some phones write JPEGs that draw a harmless warning. The pixels are counted below.
    const picture = sharp(bytes, { autoOrient: true, failOn: 'error', limitInputPixels: false });
    const { width, height } = await picture.metadata();
    if (width * height > UPLOAD_MAX_MEGAPIXELS[kind] * 1e6) return refuse('too-many-pixels');
    const image = await picture
      .resize(SHAPES[shape])
      .webp({ quality: 85 })
      .timeout({ seconds: DECODE_SECONDS })
      .toBuffer();
    return { ok: true, image };
  } catch {
    return refuse('damaged-picture');
  }
}

/** By its first bytes, so that sharp's readers of SVG and of rarer formats are never reached. */
function kindOf(bytes: Buffer): 'jpeg' | 'other' | 'heic' | null {
  const head = bytes.toString('latin1', 0, 12);
  if (head.startsWith('\xff\xd8\xff')) return 'jpeg';
  if (/^(\x89PNG|GIF8[79]a|RIFF.{4}WEBP)/s.test(head)) return 'other';
  return /^.{4}ftyp(hei|hev|mif1)/s.test(head) ? 'heic' : null;
}
