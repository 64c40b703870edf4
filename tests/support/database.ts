import { randomUUID } from 'node:crypto';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import postgres from 'postgres';
import { inject } from 'vitest';
import { connect, type Database } from '../../db/pool';
import type { LocalDatabase } from '../../supabase/local/data-folder';
import { startLocalDatabase } from '../../supabase/local/database';
import { copyFolder } from './copy-folder';
import { TEST_ENGINE } from './programs';

export interface TestDatabase {
  db: Database;
  url: string;
  drop(): Promise<void>;
}

/** A fresh, migrated database with Auth's schema in it. */
export async function createTestDatabase(): Promise<TestDatabase> {
  const template = inject('template');
  const copy = await (TEST_ENGINE === 'postgres'
    ? copyInCluster(template.url)
    : startCopy(template.dataDir));
  const db = connect(copy.url);
  return { db, url: copy.url, drop: () => db.close().then(copy.stop) };
}

async function copyInCluster(templateUrl: string): Promise<LocalDatabase> {
  const urlOf = (database: string) => new URL(`/${database}`, templateUrl).href;
  const name = `test_${randomUUID().replaceAll('-', '')}`;

  // A database cannot be copied while anyone is connected to it.
  async function administer(statement: string): Promise<void> {
    const sql = postgres(urlOf('template1'), { max: 1, fetch_types: false });
    await sql.unsafe(statement).finally(() => sql.end());
  }

  await administer(`create database ${name} template postgres`);
  return { url: urlOf(name), stop: () => administer(`drop database ${name} with (force)`) };
}

async function startCopy(templateDir: string): Promise<LocalDatabase> {
  const dataDir = await mkdtemp(join(tmpdir(), 'shuffleup-pglite-'));
  await copyFolder(templateDir, dataDir);
  const { url, stop } = await startLocalDatabase({ dataDir });
  return { url, stop: () => stop().then(() => rm(dataDir, { recursive: true })) };
}
