import type { RebuyTerms, SalePhase } from '../../engine/event/rebuys';
import type { TournamentStatus, TournamentType } from '../../engine/event/rules';
import type { Cents } from '../../engine/units';
import { toCents } from '../cents';
import type { Sql } from '../pool';
import { isId } from '../text';

export interface LockedTournament {
  id: string;
  name: string;
  type: TournamentType;
  status: TournamentStatus;
  /** It takes entries now, before the start or late. */
  open: boolean;
  buyInCents: Cents;
  bountyCents: Cents;
  progressiveBounty: boolean;
  rebuyTerms: RebuyTerms | null;
  salePhase: SalePhase;
  feeCents: Cents;
  entries: number;
  minPlayers: number;
  maxPlayers: number | null;
  maxReEntries: number;
  hasPassword: boolean;
  guestsOnly: boolean;
  ticketsOnly: boolean;
  checkableShuffle: boolean;
  tokenPlay: boolean;
}

type Row = Omit<LockedTournament, 'buyInCents' | 'bountyCents' | 'feeCents'> &
  Record<'buyIn' | 'bounty' | 'entryFee', string>;

/** `FOR UPDATE` would also block the host, whose inserts hold a key share in this row. */
export async function lockTournament(tx: Sql, id: string): Promise<LockedTournament | null> {
  if (!isId(id)) return null;
  const [row] = await tx<Row[]>`
    select id, name, type, status, buy_in, entry_fee, current_players as entries, min_players,
      max_players, max_re_entries, has_password, guests_only, tickets_only, token_play,
      bounty, progressive_bounty, rebuy_terms, sale_phase, checkable_shuffle,
      registration_open and status in ('registering', 'running') and ended_at is null as open
    from tournaments where id = ${id} for no key update`;
  if (!row) return null;
  const { buyIn, bounty, entryFee, ...rest } = row;
  return {
    ...rest,
    buyInCents: toCents(buyIn),
    bountyCents: toCents(bounty),
    feeCents: toCents(entryFee),
  };
}
