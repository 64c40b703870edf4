/** A message in words, before any service's markup. */

/** A string is the room's own words. A name is somebody's typing, and must stay text. */
export type Part = string | { name: string } | { at: number };
export type Line = Part[];

export interface Note {
  title: Line;
  lines: Line[];
  /** The page of the room that it is about, and what a link to it says. */
  link: { path: string; label: string };
}

/** Who is speaking. */
export interface Letterhead {
  clubName: string;
  timeZone: string;
  /** Null until the owner has given the room an address. */
  origin: string | null;
}

/** A template in which each value is a part, or a list of them. */
export function line(words: TemplateStringsArray, ...values: (Part | Line)[]): Line {
  return words.flatMap((text, index) => [text, values[index] ?? ''].flat()).filter(Boolean);
}

export function urlOf({ link }: Note, { origin }: Letterhead): string | null {
  return origin && origin + link.path;
}

let clock: { timeZone: string; format: Intl.DateTimeFormat } | undefined;

/** For a reader whose own time zone cannot be known. */
export function clubTime(at: number, timeZone: string): string {
  // Making a format costs more than encrypting a push message.
  if (clock?.timeZone !== timeZone) {
    const date = { weekday: 'short', day: 'numeric', month: 'short' } as const;
    const format = new Intl.DateTimeFormat('en-GB', {
      ...date,
      hour: '2-digit',
      minute: '2-digit',
      timeZone,
    });
    clock = { timeZone, format };
  }
  return `${clock.format.format(at)} (${timeZone.replaceAll('_', ' ')})`;
}

export function plainText(parts: Line, { timeZone }: Letterhead): string {
  return parts
    .map((part) => {
      if (typeof part === 'string') return part;
      return 'name' in part ? part.name : clubTime(part.at, timeZone);
    })
    .join('');
}

/** In UTF-16 units, which is the strictest way that a service counts. No character is cut in two. */
export function clip(text: string, max: number): string {
  return text.length <= max ? text : `${text.slice(0, max - 1).replace(/[\uD800-\uDBFF]$/, '')}…`;
}

/** As many of the first lines as fit in `max`, with a line break after each. */
export function linesWithin(max: number, lines: Line[], write: (line: Line) => string): Line[] {
  let length = 0;
  return lines.filter((each) => (length += write(each).length + 1) <= max);
}
