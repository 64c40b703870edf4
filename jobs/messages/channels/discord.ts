/** Discord's "Execute Webhook", with one embed. */

import { SECOND_MS } from '../../../engine/units';
import { clip, linesWithin, urlOf, type Line } from '../note';
import { jsonOf, resultOf } from '../result';
import { JSON_TYPE, type ServiceRules } from './service';

const MAX_TITLE = 256;
const MAX_DESCRIPTION = 4096;
/** Well within what the two above leave of an embed's 6,000. */
const MAX_FOOTER = 256;
const FELT_GREEN = 0x24694d;

/** A backslash makes any punctuation plain, which also stops links, mentions and emoji. */
function markdown(parts: Line): string {
  return parts
    .map((part) => {
      if (typeof part === 'string') return part;
      if ('name' in part) return part.name.replace(/[\\*_~`|<>[\]()@#:.-]/g, '\\$&');
      // Each reader sees it in their own time zone.
      return `<t:${Math.floor(part.at / SECOND_MS)}:f>`;
    })
    .join('');
}

export const discord: ServiceRules = {
  write({ note, head }, target) {
    const url = new URL(target.url);
    // Without it, a message that Discord fails to save is answered as a success.
    url.searchParams.set('wait', 'true');
    const link = urlOf(note, head);
    const embed = {
      title: clip(markdown(note.title), MAX_TITLE),
      description: linesWithin(MAX_DESCRIPTION, note.lines, markdown).map(markdown).join('\n'),
      // A host without a dot, such as localhost, may have the whole message refused.
      ...(link && new URL(link).hostname.includes('.') && { url: link }),
      color: FELT_GREEN,
      footer: { text: clip(head.clubName, MAX_FOOTER) },
    };
    const body = JSON.stringify({ embeds: [embed], allowed_mentions: { parse: [] } });
    return { url: url.href, headers: JSON_TYPE, body };
  },

  read(answer) {
    const { message: said, retry_after: retryAfter } = jsonOf(answer);
    return resultOf(answer, { gone: [401, 404], said, retryAfter });
  },
};
