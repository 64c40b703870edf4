import { selectActs, type ActFilters, type ActRow } from '../../db/log/acts';
import { pageBounds, toPage, type Page, type PageRequest } from '../../db/paging';
import type { Sql } from '../../db/pool';
import { FORMER_MEMBER } from '../../engine/members/names';
import { actText, type Act } from './sentences';

export interface LoggedAct extends Omit<ActRow, 'at' | 'facts' | 'names' | 'memberName'> {
  /** Milliseconds since 1970. */
  at: number;
  /** A sentence without its subject: "suspended Ada". */
  text: string;
}

const SEARCH_BATCH = 1000;

/** Newest first. No sentence is stored, so a search reads lines until it has a page of them. */
export async function listAdminActs(
  sql: Sql,
  { search = '', ...query }: PageRequest & ActFilters & { search?: string } = {},
): Promise<Page<LoggedAct>> {
  const { cursor, limit } = pageBounds(query);
  const wanted = search.trim().toLowerCase();
  const batch = wanted ? SEARCH_BATCH : limit + 1;
  const found: LoggedAct[] = [];
  for (
    let before: number | null | undefined = cursor;
    before !== undefined && found.length <= limit;
  ) {
    const acts: LoggedAct[] = (await selectActs(sql, query, before, batch)).map(inWords);
    found.push(
      ...acts.filter(({ by, text, tournamentName }) =>
        [by, text, tournamentName].join(' ').toLowerCase().includes(wanted),
      ),
    );
    before = acts[batch - 1]?.id;
  }
  return toPage(found, limit, (last) => last.id);
}

function inWords({ at, facts, names, memberName, ...row }: ActRow): LoggedAct {
  const logged = names.map((name) => name ?? FORMER_MEMBER);
  return {
    ...row,
    at: at.getTime(),
    text: actText(facts as Act, { member: memberName ?? '', logged }),
  };
}
