/** What /healthz answers. Anybody may read it, so it names events only by id. */
export interface Health {
  ok: boolean;
  problems: string[];
  /** What will become a problem if it is left. Absent when there is nothing. */
  warnings?: string[];
}

export function healthOf(problems: string[], warnings: string[] = []): Health {
  return { ok: problems.length === 0, problems, ...(warnings.length > 0 && { warnings }) };
}
