import { must } from '../../engine/invariant';
import { cancellationPrizes } from '../../engine/prizes/cancellation';
import { ladderAfterDeal } from '../../engine/prizes/deal';
import type { PlayerRef } from '../../engine/tournament/player';
import type { Cents, Chips } from '../../engine/units';
import type { Sql } from '../pool';
import type { TournamentDetails } from '../tournaments/details';
import { readAllStandings } from '../tournaments/standings';

export interface CancelShare extends PlayerRef {
  entryId: string;
  /** Null for an entry that is out. */
  stack: Chips | null;
  /** What its rebuys and add-on cost, which a refund gives back too. */
  purchasesCents: Cents;
  /** If the pool is paid out: a survivor's share, fee and bounty, or the prize already won. */
  payoutCents: Cents;
}

export interface CancelPreview {
  /** What each entry gets if everybody is refunded. Null once a prize or bounty is paid or promised. */
  refundCents: Cents | null;
  /** Best first. */
  shares: CancelShare[];
}

/** Cancelling voids the running hands, so the stacks after the last finished ones are what count. */
export async function previewCancel(sql: Sql, event: TournamentDetails): Promise<CancelPreview> {
  const standings = await readAllStandings(sql, event.id);
  const survivors = standings.filter(({ status }) => status === 'playing' || status === 'waiting');
  const stacks = survivors.map(({ stack }) => stack);
  const { chop } = event;
  const ladder = chop ? ladderAfterDeal(chop.playForCents, chop.shares.length) : event.ladder;
  const prizes = stacks.length > 0 ? cancellationPrizes(ladder, stacks) : [];
  const agreed = new Map(chop?.shares.map(({ player, cents }) => [player.playerId, cents]));
  const shareOf = new Map(
    survivors.map(({ entryId, playerId }, index) => [
      entryId,
      must(prizes[index]) + (agreed.get(playerId) ?? 0),
    ]),
  );

  const paid =
    chop !== null ||
    standings.some(({ prizeCents, bountiesCents }) => prizeCents + bountiesCents > 0);
  return {
    refundCents: paid ? null : event.buyInCents + event.feeCents,
    shares: standings.map((standing) => {
      const { entryId, playerId, name, bot, stack, prizeCents, purchasesCents } = standing;
      const share = shareOf.get(entryId);
      const outcome =
        share === undefined
          ? { stack: null, payoutCents: prizeCents }
          : { stack, payoutCents: share + event.feeCents + standing.bountyCents };
      return { entryId, playerId, name, bot, purchasesCents, ...outcome };
    }),
  };
}
