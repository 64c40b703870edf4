import { checkBooks, type AuditReport } from '../../db/audit/audit';
import { plural } from '../../engine/number-words';
import { withRoomDatabase } from '../room-database';

export interface AuditOptions {
  data?: string;
  all?: boolean;
  json?: boolean;
}

/** Prints what the audit found and how much it read, and says whether the books add up. */
export async function printAudit(options: AuditOptions): Promise<boolean> {
  const { problems, checked, stored } = await withRoomDatabase(options, (db) =>
    checkBooks(db, options),
  );
  const ok = problems.length === 0;

  if (options.json) {
    const { all, events, ofEvents, hands } = checked;
    console.log(
      JSON.stringify({ ok, problems, checked: { all, events, of_events: ofEvents, hands } }),
    );
  } else if (ok) {
    console.log(`The ledger, chips, seats, places and prizes all add up.\n${extentOf(checked)}`);
  } else for (const { check, message } of problems) console.log(`${check}: ${message}`);

  if (!ok)
    console.error(`The audit found ${plural(problems.length, 'problem')}. ${extentOf(checked)}`);
  if (!stored) {
    console.error(
      'The database cannot be written to, so the next audit will know nothing of this one.',
    );
  }
  return ok;
}

function extentOf({ all, events, ofEvents, hands }: AuditReport['checked']): string {
  const read = `${plural(ofEvents, 'event')} and ${plural(hands, 'revealed hand')}`;
  return all
    ? `Checked everything, with ${read}.`
    : `Checked every wallet, ${events.toLocaleString('en')} of ${read}. ` +
        'The rest of the history passed before and has not changed: --all checks it again.';
}
