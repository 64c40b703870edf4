export const UPLOAD_MAX_MB = 12;

/** A JPEG can be shrunk as it is read, so it may be as large as a phone's camera makes it. */
export const UPLOAD_MAX_MEGAPIXELS = { jpeg: 65, other: 16 };

/** As they are stored. */
export const AVATAR_PX = 192;
export const LOGO_PX = 512;
