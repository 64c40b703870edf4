import type { PostedKind, Service } from '../../engine/messages/kinds';
import type { Sql } from '../pool';

export interface Destination {
  id: string;
  service: Service;
  name: string;
  kinds: PostedKind[];
  /** `gone`: its service says that it is no more. `lost`: it was sealed under another secret. */
  state: 'on' | 'gone' | 'lost';
}

/** Without their addresses, which only the worker reads. */
export async function listDestinations(sql: Sql): Promise<Destination[]> {
  const rows = await sql<Destination[]>`
    select id, service, name, to_json(kinds) as kinds,
      case when sealed_target is null then 'lost' when gone then 'gone' else 'on' end as state
    from private.destinations order by created_at, id`;
  return [...rows];
}

export async function insertDestination(
  tx: Sql,
  { id, service, name, kinds }: Omit<Destination, 'state'>,
  sealed: Buffer,
): Promise<void> {
  await tx`
    insert into private.destinations (id, service, name, kinds, sealed_target)
    values (${id}, ${service}, ${name}, ${kinds}::text[], ${sealed})`;
}

export async function setKinds(tx: Sql, id: string, kinds: PostedKind[]): Promise<void> {
  await tx`update private.destinations set kinds = ${kinds}::text[] where id = ${id}`;
}

export async function setGone(sql: Sql, id: string, gone: boolean): Promise<void> {
  await sql`update private.destinations set gone = ${gone} where id = ${id}`;
}

export async function setSealedTarget(sql: Sql, id: string, sealed: Buffer): Promise<void> {
  await sql`update private.destinations set sealed_target = ${sealed} where id = ${id}`;
}

/** What was waiting for it is dropped when its turn comes. */
export async function deleteDestination(tx: Sql, id: string): Promise<void> {
  await tx`delete from private.destinations where id = ${id}`;
}
