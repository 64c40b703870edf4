/** The Bot API's `sendMessage`. Styles go as entities beside the text, so nothing in it is parsed. */

import { linesWithin, plainText, urlOf, type Line } from '../note';
import { jsonOf, resultOf } from '../result';
import { JSON_TYPE, type ServiceRules } from './service';

const MAX_TEXT = 4096;
/** Telegram finds mentions, commands, tags, links and phone numbers by itself, except in code. */
const LINKABLE = /[@/#$+]|\.\S/;

interface Entity {
  type: 'bold' | 'code';
  /** In UTF-16 units, as JavaScript counts too. */
  offset: number;
  length: number;
}

export const telegram: ServiceRules = {
  write({ note, head }, { url, chatId }) {
    const entities: Entity[] = [];
    let text = '';

    function add(line: Line, bold = false): void {
      for (const part of line) {
        const words = plainText([part], head);
        const span = { offset: text.length, length: words.length };
        const isName = typeof part === 'object' && 'name' in part;
        if (isName && LINKABLE.test(words)) entities.push({ type: 'code', ...span });
        else if (bold) entities.push({ type: 'bold', ...span });
        text += words;
      }
      text += '\n';
    }

    const link = urlOf(note, head) ?? '';
    add(note.title, true);
    const room = MAX_TEXT - text.length - link.length;
    for (const line of linesWithin(room, note.lines, (each) => plainText(each, head))) add(line);
    const message = {
      chat_id: chatId,
      text: (text + link).trimEnd(),
      entities,
      link_preview_options: { is_disabled: true },
    };
    const method = new URL(url);
    method.pathname += '/sendMessage';
    return { url: method.href, headers: JSON_TYPE, body: JSON.stringify(message) };
  },

  read(answer, target) {
    const { description: said, parameters } = jsonOf(answer);
    const more: Record<string, unknown> = { ...(parameters as object) };
    const result = resultOf(answer, { gone: [401, 403, 404], said, retryAfter: more.retry_after });
    // A group that grows into a supergroup gets a new number.
    const chatId = typeof more.migrate_to_chat_id === 'number' && String(more.migrate_to_chat_id);
    return result.type === 'failed' && chatId && chatId !== target.chatId
      ? { type: 'moved', problem: result.problem, target: { ...target, chatId } }
      : result;
  },
};
