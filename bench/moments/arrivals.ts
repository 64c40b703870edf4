/** Players who also make the requests that their browsers would on the way to the table. */
import { catchUpGapMs } from '../../app/shell/reload/reload-gap';
import type { ServerMessage } from '../../live/protocol';
import type { Guest } from '../live/crowd';
import { Player, player, type Place } from '../live/player';
import type { Member } from '../live/seed';

/** Is told of their seat, loads the table page, and only then sits down. */
export function waitingInLobby(place: Place, id: string, member: Member): Guest {
  return {
    url: place.venue.nextSocketUrl(),
    cookie: member.cookie,
    attend(socket) {
      const seated = new Player(place, id, socket);
      socket.on('open', () => seated.send({ type: 'watch', topic: 'me' }));
      return (message: ServerMessage) => {
        if (message.type === 'notice' && message.notice.type === 'seated') {
          void load(place, `/tournaments/${id}/play.data`, member).then(() =>
            seated.openTablePage(),
          );
        } else seated.receive(message);
      };
    },
  };
}

/** Sits down at once, and loads the page again when the page itself would. */
export function comingBack(place: Place, id: string, member: Member, entries: number): Guest {
  const guest = player(place, id, member);
  return {
    ...guest,
    attend(socket) {
      const reload = (): void => {
        if (socket.readyState === socket.OPEN)
          void load(place, `/fresh/tournaments/${id}/play`, member);
      };
      socket.on('open', () => {
        setTimeout(reload, (Math.random() * catchUpGapMs(entries)) / 2).unref();
      });
      return guest.attend(socket);
    },
  };
}

function load({ venue, meter }: Place, path: string, { cookie }: Member): Promise<void> {
  return meter.timePage(() => venue.load(path, cookie));
}
