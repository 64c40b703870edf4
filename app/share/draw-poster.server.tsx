import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import type { Font } from 'satori';
import { faceColour } from '../../engine/pictures/faces';
import { POSTER_SIZE, PosterArt } from './PosterArt';
import type { Poster } from './poster';

const SUBSETS = ['latin', 'latin-ext', 'vietnamese', 'cyrillic', 'cyrillic-ext', 'greek'];
const WEIGHTS = [600, 800] as const;
const PICTURE_PIXELS = 160;

/** satori parses them once for as long as it is given the same list. */
export function readFonts(): Promise<Font[]> {
  const { resolve } = createRequire(import.meta.url);
  return Promise.all(
    SUBSETS.flatMap((name) =>
      WEIGHTS.map(async (weight) => ({
        name,
        weight,
        data: await readFile(
          resolve(`@fontsource/inter/files/inter-${name}-${weight}-normal.woff`),
        ),
      })),
    ),
  );
}

/** As a PNG. `faces` has an image, of any kind, for each of the poster's places. */
export async function drawPoster(
  poster: Poster,
  { logo, faces, fonts }: { logo: Buffer | null; faces: Buffer[]; fonts: Font[] },
): Promise<Buffer> {
  const [{ default: satori }, { default: sharp }] = await Promise.all([
    import('satori'),
    import('sharp'),
  ]);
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
  return sharp(Buffer.from(await satori(art, { ...POSTER_SIZE, fonts })))
    .png()
    .toBuffer();
}
