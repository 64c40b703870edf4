/** Players who also make the requests that their browsers would, once they have the scripts. */
import { crowdShareMs } from '../../app/shell/crowd';
import type { ServerMessage } from '../../live/protocol';
import type { Guest } from '../live/crowd';
import { SEATS } from '../live/meter';
import { Player, type Place } from '../live/player';
import type { Member } from '../live/seed';

export interface Field {
  place: Place;
  id: string;
  members: readonly Member[];
  /** After this they begin no request that they had put off. */
  closed: AbortSignal;
}

/** Is told of their seat, and sits down. Outside a crowd the table's page needs its data first. */
export function waitingInLobby(field: Field, member: Member): Guest {
  const { place, id } = field;
  return {
    url: place.venue.nextSocketUrl(),
    cookie: member.cookie,
    attend(socket) {
      const seated = new Player(place, id, socket);
      async function sitDown(crowd = 0): Promise<void> {
        if (crowd === 0) await load(field, `/tournaments/${id}/play.data`, member);
        seated.openTablePage();
        later(crowd, () => [peoplePath(id, seated), avatarsPath(field)]);
      }
      const later = loadLater(field, member);
      socket.on('open', () => seated.send({ type: 'watch', topic: 'me' }));
      return (message: ServerMessage) => {
        if (message.type === 'notice' && message.notice.type === 'seated') {
          void sitDown(message.notice.crowd);
        } else seated.receive(message);
      };
    },
  };
}

/** Sits down at once, and catches up with the rest when the page itself would. */
export function comingBack(field: Field, member: Member): Guest {
  const { place, id, members } = field;
  return {
    url: place.venue.nextSocketUrl(),
    cookie: member.cookie,
    attend(socket) {
      const seated = new Player(place, id, socket);
      const later = loadLater(field, member);
      socket.on('open', () => {
        seated.openTablePage();
        later(members.length, () => [`/fresh/tournaments/${id}/play`]);
        later(members.length, () => [peoplePath(id, seated)]);
      });
      return (message: ServerMessage) => seated.receive(message);
    },
  };
}

function loadLater(field: Field, member: Member) {
  return (crowd: number, paths: () => string[]): void => {
    setTimeout(() => {
      if (!field.closed.aborted) for (const path of paths()) void load(field, path, member);
    }, crowdShareMs(crowd)).unref();
  };
}

function peoplePath(id: string, { table }: Player): string {
  return `/tournaments/${id}/people?table=${table < 0 ? '' : table}`;
}

function avatarsPath({ members }: Field): string {
  const first = Math.floor(Math.random() * (members.length - SEATS));
  return `/avatars?of=${members
    .slice(first, first + SEATS)
    .map(({ id }) => id)
    .join()}`;
}

function load({ place: { venue, meter } }: Field, path: string, { cookie }: Member): Promise<void> {
  return meter.timePage(() => venue.load(path, cookie));
}
