const WORTH_SHRINKING_BYTES = 1_000_000;
const LONG_SIDE_PX = 1024;

/**
 * A camera's photo would take a slow connection longer than a form waits. Whatever the browser
 * cannot shrink is given back as it is, for the room to read or refuse.
 */
export async function shrinkPhoto(file: File): Promise<File> {
  if (file.size < WORTH_SHRINKING_BYTES || !/^image\/(jpeg|hei[cf])$/.test(file.type)) return file;
  try {
    const photo = await createImageBitmap(file, { imageOrientation: 'from-image' });
    const scale = Math.min(1, LONG_SIDE_PX / Math.max(photo.width, photo.height));
    const canvas = new OffscreenCanvas(
      Math.ceil(photo.width * scale),
      Math.ceil(photo.height * scale),
    );
    const pen = canvas.getContext('2d');
    if (!pen) return file;
    pen.imageSmoothingQuality = 'high';
    pen.drawImage(photo, 0, 0, canvas.width, canvas.height);
    photo.close();
    const type = 'image/jpeg';
    return new File([await canvas.convertToBlob({ type, quality: 0.9 })], file.name, { type });
  } catch {
    return file;
  }
}
