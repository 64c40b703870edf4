import { faceColour } from '../../engine/pictures/faces';
import { layOut } from './lay-out.server';
import { POSTER_SIZE, PosterArt } from './PosterArt';
import type { Poster } from './poster';

const PICTURE_PIXELS = 160;

/** As a PNG. `faces` has an image, of any kind, for each of the poster's places. */
export async function drawPoster(
  poster: Poster,
  { logo, faces }: { logo: Buffer | null; faces: Buffer[] },
): Promise<Buffer> {
  const { default: sharp } = await import('sharp');
  // satori cannot read WebP.
  async function addressOf(image: Buffer, background?: string): Promise<string> {
    const png = await sharp(image)
      .resize(PICTURE_PIXELS, PICTURE_PIXELS, { fit: 'contain', background: '#0000' })
      .flatten(background !== undefined && { background })
      .png()
      .toBuffer();
    return `data:image/png;base64,${png.toString('base64')}`;
  }
  const art = (
    <PosterArt
      poster={poster}
      logo={logo && (await addressOf(logo))}
      faces={await Promise.all(
        faces.map((face, index) =>
          addressOf(face, `#${faceColour(poster.places[index]?.playerId ?? '')}`),
        ),
      )}
    />
  );
  return sharp(Buffer.from(await layOut(art, POSTER_SIZE)))
    .png()
    .toBuffer();
}
