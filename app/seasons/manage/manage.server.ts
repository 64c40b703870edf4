import { randomUUID } from 'node:crypto';
import type { LoaderFunctionArgs } from '@remix-run/node';
import { z } from 'zod';
import { needsAnotherFinal, planClosing, type Closing } from '../../../club/seasons/close';
import type { Page } from '../../../db/paging';
import { listAdjustments, type StoredAdjustment } from '../../../db/seasons/adjustments';
import { listSeasonEvents, type SeasonEvent } from '../../../db/seasons/events';
import { listFinalChoices, type FinalChoice } from '../../../db/seasons/final';
import {
  listImportedNights,
  listResultImports,
  type ResultImport,
  type StoredNight,
} from '../../../db/seasons/imports';
import type { Season } from '../../../db/seasons/season';
import { requireAdmin } from '../../http/access/guards.server';
import { pageCursor, parseQuery } from '../../http/params.server';
import { requireSeason } from '../load.server';
import { SEASON_PROBLEMS } from './refusals';

export interface ManagePage {
  season: Season;
  events: Page<SeasonEvent>;
  nights: StoredNight[];
  imports: ResultImport[];
  adjustments: StoredAdjustment[];
  /** Null once the season is closed. */
  closing: (Closing & { problem: string | null }) | null;
  /** Null unless the season is closed and its final cancelled. */
  finals: FinalChoice[] | null;
  /** New with each load of the page, so that a form sent twice adjusts once. */
  formKey: string;
}

export async function loadManagePage(args: LoaderFunctionArgs): Promise<ManagePage> {
  await requireAdmin(args);
  const { sql } = args.context.db;
  const season = await requireSeason(args);
  const open = season.status !== 'closed';
  const { cursor } = parseQuery(args.request, z.object({ cursor: pageCursor }));
  const [events, nights, imports, adjustments, plan, finals] = await Promise.all([
    listSeasonEvents(sql, season.id, { cursor, leftOut: open }),
    listImportedNights(sql, season.id),
    listResultImports(sql, season.id),
    listAdjustments(sql, season.id),
    open ? planClosing(sql, season) : null,
    needsAnotherFinal(season) ? listFinalChoices(sql, season.id) : null,
  ]);
  const closing = plan && { ...plan, problem: plan.obstacle && SEASON_PROBLEMS[plan.obstacle] };
  return { season, events, nights, imports, adjustments, closing, finals, formKey: randomUUID() };
}
