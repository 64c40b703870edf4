import { loadAvatars } from '../../club/pictures/load-avatars';
import { digest } from '../../club/revision';
import { readOverview } from '../../db/members/overview';
import { readLogo } from '../../db/pictures/logo';
import { findListing } from '../../db/tournaments/listing';
import { must } from '../../engine/invariant';
import type { RequestContext } from '../http/context';
import { notFound } from '../http/refuse-page';
import { loadPodium } from '../tournaments/results/load-podium.server';
import { drawPoster } from './draw-poster.server';
import { posterOf } from './poster';

export async function sendPoster(context: RequestContext, tournamentId: string): Promise<Response> {
  const { sql } = context.db;
  const event = await findListing(sql, tournamentId);
  if (!event) throw notFound('tournament');
  const poster = posterOf(await context.club(), event, await loadPodium(sql, event));
  const { logoVersion, avatarsVersion } = await readOverview(sql, null);
  const playerIds = poster.places.map(({ playerId }) => playerId);

  const png = await context.pictures({
    subject: event.id,
    version: digest([poster, logoVersion, playerIds.length > 0 && avatarsVersion]),
    async draw() {
      const avatars = await loadAvatars(sql, playerIds);
      return drawPoster(poster, {
        logo: (await readLogo(sql))?.image ?? null,
        faces: playerIds.map((id) => must(avatars.get(id), 'every player has an avatar').bytes),
      });
    },
  });
  return png
    ? new Response(new Uint8Array(png), { headers: { 'Content-Type': 'image/png' } })
    : new Response('Too many pictures are being drawn. Try again in a moment.', {
        status: 429,
        headers: { 'Retry-After': '5' },
      });
}
