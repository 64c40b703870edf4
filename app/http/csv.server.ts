import { DateTime } from 'luxon';
import Papa from 'papaparse';

export type CsvRow = (string | number | null | undefined)[];

/** What a spreadsheet would run. An amount such as -11.00 is left to be a number. */
const FORMULA = /^(?!-\d+\.\d\d$)\s*[=+\-@]/;

/** Without it, Excel reads the file in the machine's old code page. */
const BYTE_ORDER_MARK = '\uFEFF';

export function csvLines(rows: CsvRow[]): string {
  return rows.length > 0 ? `${Papa.unparse(rows, { escapeFormulae: FORMULA })}\r\n` : '';
}

/** The form that every spreadsheet takes for a date and time. */
export function csvTime(at: Date | number, timeZone: string): string {
  return DateTime.fromMillis(Number(at), { zone: timeZone }).toFormat('yyyy-MM-dd HH:mm:ss');
}

/** Reads each batch as the download asks for it, so that a long ledger never sits in memory. */
export function csvDownload(name: string, batches: AsyncGenerator<CsvRow[]>): Response {
  const encoder = new TextEncoder();
  const body = new ReadableStream<Uint8Array>({
    start: (stream) => stream.enqueue(encoder.encode(BYTE_ORDER_MARK)),
    async pull(stream) {
      const batch = await batches.next();
      if (batch.done) stream.close();
      else stream.enqueue(encoder.encode(csvLines(batch.value)));
    },
  });
  return new Response(body, {
    headers: {
      'Content-Type': 'text/csv; charset=utf-8',
      'Content-Disposition': `attachment; filename="${name}.csv"`,
      'Cache-Control': 'no-store',
    },
  });
}
