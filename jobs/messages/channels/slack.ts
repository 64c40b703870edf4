/** Slack's incoming webhooks. Plain and rich text are never parsed, so a name needs no escaping. */

import { SECOND_MS } from '../../../engine/units';
import { clip, clubTime, linesWithin, plainText, urlOf, type Part } from '../note';
import { resultOf } from '../result';
import { JSON_TYPE, type ServiceRules } from './service';

const MAX_HEADER = 150;
const MAX_TEXT = 3000;
const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;' };

function elementOf(part: Part, timeZone: string): object {
  if (typeof part === 'string') return { type: 'text', text: part };
  if ('name' in part) return { type: 'text', text: part.name };
  return {
    type: 'date',
    timestamp: Math.floor(part.at / SECOND_MS),
    format: '{date_short_pretty} at {time}',
    fallback: clubTime(part.at, timeZone),
  };
}

export const slack: ServiceRules = {
  write({ note, head }, { url }) {
    const title = plainText(note.title, head);
    const link = urlOf(note, head);
    const elements = [
      ...linesWithin(MAX_TEXT, note.lines, (line) => plainText(line, head))
        .flatMap((line) => [...line, '\n'])
        .map((part) => elementOf(part, head.timeZone)),
      link
        ? { type: 'link', url: link, text: note.link.label }
        : { type: 'text', text: head.clubName },
    ];
    const message = {
      // For the notification. `<!everyone>` would be read here even without markup.
      text: title.replace(/[&<>]/g, (sign) => ENTITIES[sign] ?? sign),
      mrkdwn: false,
      unfurl_links: false,
      blocks: [
        {
          type: 'header',
          text: { type: 'plain_text', text: clip(title, MAX_HEADER), emoji: false },
        },
        { type: 'rich_text', elements: [{ type: 'rich_text_section', elements }] },
      ],
    };
    return { url, headers: JSON_TYPE, body: JSON.stringify(message) };
  },

  // A failure's whole body is a code such as `channel_is_archived`.
  read: (answer) =>
    resultOf(answer, { gone: [403, 404, 410], said: /^[a-z_]+$/.exec(answer.body)?.[0] }),
};
