import type { MetaDescriptor, MetaFunction } from '@remix-run/node';
import { frameOf } from './use-frame';

const DESCRIPTION = 'Hold’em and Omaha tournaments for club credits, played in your browser.';

/** The tab's title, and the card that chat apps make of a link. */
export function pageMeta(
  matches: { id: string; data: unknown }[],
  title: string | undefined,
  description = DESCRIPTION,
  picturePath?: string,
): MetaDescriptor[] {
  const { club, origin } = frameOf(matches);
  return [
    { title: title ? `${title} · ${club.name}` : club.name },
    { name: 'description', content: description },
    { property: 'og:type', content: 'website' },
    { property: 'og:site_name', content: club.name },
    { property: 'og:title', content: title ?? club.name },
    { property: 'og:description', content: description },
    { property: 'og:image', content: origin + (picturePath ?? '/icons/icon-512.png') },
    { name: 'twitter:card', content: picturePath ? 'summary_large_image' : 'summary' },
  ];
}

/** A route's whole `meta`, when its title is fixed. */
export function titled(title: string): MetaFunction {
  return ({ matches }) => pageMeta(matches, title);
}
