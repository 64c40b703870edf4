import type { PictureRefusal } from '../../club/pictures/read-picture';
import { UPLOAD_MAX_MB, UPLOAD_MAX_MEGAPIXELS } from '../../engine/pictures/limits';

const { jpeg, other } = UPLOAD_MAX_MEGAPIXELS;

export const PICTURE_PROBLEMS: Record<
  PictureRefusal | 'too-many-tries' | 'no-such-member',
  string
> = {
  'file-too-large': `That file is too large: the limit is ${UPLOAD_MAX_MB} MB.`,
  'not-a-picture': 'That is not a JPEG, PNG, WebP or GIF picture.',
  'heic-picture': 'That is a HEIC photo, which the room cannot read. Save it as a JPEG first.',
  'too-many-pixels': `That picture has too many pixels: the limit is ${jpeg} million for a JPEG, and ${other} million for others.`,
  'damaged-picture': 'That picture is damaged or incomplete, and could not be read.',
  'too-many-tries': 'That is a lot of pictures. Wait ten minutes, then try again.',
  'no-such-member': 'This member has left the club.',
};
