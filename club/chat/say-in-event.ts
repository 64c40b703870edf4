import { isEventChatBusy, storeLines } from '../../db/chat/lines';
import { findTalker } from '../../db/chat/talker';
import { refuse, type Outcome } from '../../engine/outcome';
import type { SayInEvent } from '../../live/gateway/dispatch';
import type { ChatLine } from '../../live/protocol';
import { EVENT_CHAT } from '../../live/subjects';
import { transact, type ClubServices } from '../command';

/** For the gateway, which has already tidied the text and counted it against its speaker. */
export function sayInEventWith(services: ClubServices): SayInEvent {
  return async (tournamentId, playerId, text) => {
    const said = await transact<Outcome<'not-entered' | 'too-fast'>>(services, async (work) => {
      const talker = await findTalker(work.tx, tournamentId, playerId);
      if (!talker?.mayTalk) return refuse('not-entered');
      if (await isEventChatBusy(work.tx, tournamentId)) return refuse('too-fast');
      const { name, out } = talker;
      const line: ChatLine = {
        playerId,
        name,
        text,
        fromRail: false,
        at: Date.now(),
        ...(out && { out }),
      };
      await storeLines(work.tx, tournamentId, [
        { ...line, table: null, hand: null, unheardBy: [] },
      ]);
      work.bus.publish(EVENT_CHAT, { tournamentId, line });
      return { ok: true };
    });
    return said.ok ? null : said.refusal;
  };
}
