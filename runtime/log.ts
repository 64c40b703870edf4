import { hostname } from 'node:os';
import { pino, type Logger } from 'pino';

export type { Logger };

export const DEFAULT_INSTANCE = `${hostname()}-${process.pid}`;

export const LOG_LEVELS = ['debug', 'info', 'warn', 'error', 'silent'] as const;
export type LogLevel = (typeof LOG_LEVELS)[number];

interface Output {
  isTTY?: boolean;
  write(text: string): unknown;
}

/** Tells apart the lines of a room's processes, once they are collected in one place. */
interface Source {
  role: string;
  instance: string;
}

interface Entry {
  time: string;
  level: string;
  msg?: string;
  err?: { stack?: string };
}

/** A Postgres error quotes the failing row in these, and a row may hold cards or an address. */
const ROW_QUOTING_FIELDS = ['err.detail', 'err.where'];

/** Lines for people on a terminal, and JSON lines anywhere else. Errors go under `err`. */
export function createLogger(
  level: LogLevel = 'info',
  output: Output = process.stderr,
  source?: Source,
): Logger {
  return pino(
    {
      level,
      base: output.isTTY ? null : (source ?? null),
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (label) => ({ level: label }) },
      redact: { paths: ROW_QUOTING_FIELDS, remove: true },
    },
    { write: (line) => void output.write(output.isTTY ? readable(line) : line) },
  );
}

function readable(line: string): string {
  const { time, level, msg = '', err, ...fields } = JSON.parse(line) as Entry;
  const clock = new Date(time).toTimeString().slice(0, 8);
  const details = Object.entries(fields).map(([key, value]) => `${key}=${JSON.stringify(value)}`);
  const summary = [clock, level.toUpperCase().padEnd(5), msg, ...details].join(' ');
  return err ? `${summary}\n${err.stack ?? JSON.stringify(err)}\n` : `${summary}\n`;
}
