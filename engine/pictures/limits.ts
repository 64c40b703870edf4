export const UPLOAD_MAX_MB = 12;

/** A phone's camera gives up to 50 million, unless it is asked for more. */
export const UPLOAD_MAX_MEGAPIXELS = 64;

/** As they are stored. */
export const AVATAR_PX = 192;
export const LOGO_PX = 512;
