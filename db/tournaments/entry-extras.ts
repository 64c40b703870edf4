import type postgres from 'postgres';
import type { Cents } from '../../engine/units';
import { toCents } from '../cents';
import type { Sql } from '../pool';

/** What an entry has won and spent apart from its buy-in and its prize. */
export interface EntryExtras {
  knockouts: number;
  /** Paid for knockouts, with the entry's own bounty if it kept that. */
  bountiesCents: Cents;
  /** On the entry's head, now or when it left play. */
  bountyCents: Cents;
  rebuys: number;
  addOns: number;
  purchasesCents: Cents;
}

/** The columns of `joinExtras`, with amounts as SQL writes them. */
export type ExtrasRow = Pick<EntryExtras, 'knockouts' | 'rebuys' | 'addOns'> &
  Record<'bounties' | 'bounty' | 'purchases', string>;

/** Joins `extras.*` to the row of `tournament_entries`, or of its columns, that has this alias. */
export function joinExtras(sql: Sql, alias: string): postgres.Fragment {
  const entry = sql(alias);
  return sql`
    cross join lateral (
      select * from (
        select count(*) as knockouts, coalesce(sum(added), 0)
          + (select case when mystery_bounty then 0 else bounty end
            from tournaments where id = ${entry}.tournament_id) as bounty
        from tournament_knockouts where entry_id = ${entry}.id
      ) won, (
        select coalesce(sum(amount), 0) as bounties from tournament_debts
        where entry_id = ${entry}.id and kind in ('bounty', 'own-bounty')
      ) paid, (
        select count(*) filter (where kind = 'rebuy') as rebuys,
          count(*) filter (where kind = 'add-on') as add_ons, coalesce(sum(price), 0) as purchases
        from tournament_purchases where entry_id = ${entry}.id and status = 'used'
      ) bought
    ) extras`;
}

export function withExtras<Row extends ExtrasRow>(
  row: Row,
): Omit<Row, 'bounties' | 'bounty' | 'purchases'> &
  Pick<EntryExtras, 'bountiesCents' | 'bountyCents' | 'purchasesCents'> {
  const { bounties, bounty, purchases, ...rest } = row;
  return {
    ...rest,
    bountiesCents: toCents(bounties),
    bountyCents: toCents(bounty),
    purchasesCents: toCents(purchases),
  };
}
