import { expect } from 'vitest';
import { listHands } from '../../db/hands/read';
import { ownCards } from '../../engine/history/seen';
import { roomTest } from './card-room';
import { gather, nextTurn, shove } from './player';

roomTest(
  'a hi-lo hand keeps its cards through a change of host, and each player reads back their own',
  async (room) => {
    const settings = {
      game: 'omaha_hi_lo',
      checkableShuffle: true,
      bountyCents: 300,
      startingStack: 500,
    };
    const { id, players } = await gather(room, 3, settings);
    const workers = room.startWorkers();
    const [first] = await nextTurn(players);
    const dealt = players.map((player) => player.table().own.cards);
    expect(new Set(dealt.flat()).size).toBe(12);

    const { max } = first.table().turn.legal.raise;
    expect(max).toBe(3.5 * first.table().hand.stakes.big);
    expect(await first.send(first.command({ type: 'raise', to: max + 1 }))).toBe('raise-too-large');
    expect(await first.send(first.command({ type: 'fold' }))).toBeNull();

    await workers.stop();
    const heard = players.map(({ received }) => received.length);
    room.startWorkers();
    const restored = () =>
      players.map(
        ({ received }, index) =>
          received.slice(heard[index]).findLast((message) => message.state?.own)?.state.own.cards,
      );
    await expect.poll(restored).toEqual(dealt);

    const [next] = await nextTurn(players);
    await expect.poll(() => next.send(next.command({ type: 'fold' }))).toBeNull();
    for (const [index, { playerId }] of players.entries()) {
      const read = async () =>
        (await listHands(room.db.sql, room.sealer, { tournamentId: id, playerId })).rows;
      await expect.poll(read).toHaveLength(1);
      const [hand] = await read();
      expect([ownCards(hand), hand.cards.filter(Boolean).length]).toEqual([dealt[index], 1]);
    }

    // The audit that follows checks the bounties, and the revealed shuffle's every card.
    for (const player of players) player.playBy(shove);
    expect((await room.settled(id)).status).toBe('completed');
    await expect.poll(async () => (await room.details(id)).shuffle.reveal).not.toBeNull();
  },
);
