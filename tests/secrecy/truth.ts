import { selectHands, unsealCards } from '../../db/hands/stored-hand';
import { createSealer } from '../../runtime/sealing';
import { dataPaths, readDataFolder } from '../../supabase/local/data-folder';
import type { ServedRoom } from './served-room';
import type { Sighting } from './sightings';

export interface TrueHand {
  /** In the whole room. */
  id: number;
  number: number;
  board: string[];
  players: { playerId: string; cards: readonly string[]; shown: boolean }[];
}

/** Every hand with every card, unsealed with the room's own secret. */
export async function readTruth({ room, db }: ServedRoom): Promise<TrueHand[]> {
  const { secrets } = await readDataFolder(dataPaths(room.dataDir));
  const sealer = createSealer(secrets.sealingSecret);
  return (await selectHands(db.sql, db.sql`order by h.number`)).map((row) => {
    const { number, players, events } = row.record;
    const holeCards = unsealCards(row, sealer);
    const at = (seat: number) => events.filter((event) => event.seat === seat);
    const contested = events.some(({ type }) => type === 'showdown');
    return {
      id: row.id,
      number,
      board: events.flatMap((event) => (event.type === 'board' ? event.cards : [])),
      players: players.map(({ seat, playerId }, index) => ({
        playerId,
        cards: holeCards[index],
        // Nobody here shows by choice, so the record's word counts only for a hand at a showdown.
        shown:
          contested &&
          at(seat).some(({ type }) => type === 'shown') &&
          !at(seat).some(({ type, move }) => type === 'mucked' || move === 'fold'),
      })),
    };
  });
}

/** The sightings of a card that this viewer had no right to, at the time when it was sent. */
export function leaks(truth: TrueHand[], viewerId: string | undefined, sightings: Sighting[]) {
  return sightings.filter(({ card, hand: number, boardThen }) => {
    const hand = truth.find((each) => each.number === number);
    if (!hand) return true;
    const open = hand.players.filter(
      ({ playerId, shown }) => playerId === viewerId || (shown && boardThen === undefined),
    );
    return ![...hand.board.slice(0, boardThen), ...open.flatMap(({ cards }) => cards)].includes(
      card,
    );
  });
}
