/** What the admins' operations on a season share. */
import type { z } from 'zod';
import type { ActOnSeason } from '../../../club/seasons/save';
import type { Sql } from '../../../db/pool';
import type { Caller } from '../../http/api/operation';
import { SEASON_PROBLEMS } from '../manage/refusals';
import { requireSeason, seasonJson, type seasonShape } from './shapes';

export const MISSING = { 'no-such-season': 'No season has that id.' };
export const UNLESS_OPEN = { ...MISSING, 'season-closed': SEASON_PROBLEMS['season-closed'] };

export function actOn({ caller, params }: { caller: Caller; params: { id: string } }): ActOnSeason {
  return { adminId: caller.member.id, seasonId: params.id };
}

export async function readSeason(sql: Sql, seasonId: string): Promise<z.input<typeof seasonShape>> {
  return seasonJson(await requireSeason(sql, seasonId));
}
