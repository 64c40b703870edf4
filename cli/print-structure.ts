import { createReadStream } from 'node:fs';
import { MAX_SHEET_BYTES } from '../engine/structures/limits';
import { isBreak } from '../engine/structures/structure';
import { readSheet, type Sheet } from '../files/structures/read-sheet';
import { codeOf, messageOf, UserError } from '../runtime/user-error';

export interface StructureOptions {
  json?: boolean;
  sheet?: string;
}

const FILE_PROBLEMS: Partial<Record<string, string>> = {
  ENOENT: 'There is no such file.',
  EISDIR: 'This is a folder, not a file.',
};

export async function printStructure(file: string, options: StructureOptions): Promise<void> {
  const result = readSheet(await readUpToLimit(file), { tab: options.sheet });
  if (!result.ok) {
    const hint = result.tabs && !result.columns ? ['Name one with --sheet.'] : [];
    throw new UserError([...result.problems.map((text) => `${file}: ${text}`), ...hint].join('\n'));
  }
  const { title, levels, anteKind, notes } = result.sheet;
  if (options.json) {
    console.log(JSON.stringify({ levels, ante_kind: anteKind, name: title, notes }));
  } else {
    console.log(table(result.sheet));
  }
  for (const note of notes) console.error(`${file}: ${note}`);
}

/** Stops just past the limit, which is enough for the reader to refuse the file. */
async function readUpToLimit(file: string): Promise<Uint8Array> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of file === '-' ? process.stdin : createReadStream(file)) {
      chunks.push(chunk as Buffer);
      size += (chunk as Buffer).length;
      if (size > MAX_SHEET_BYTES) break;
    }
  } catch (error) {
    throw new UserError(`${file}: ${FILE_PROBLEMS[codeOf(error) ?? ''] ?? messageOf(error)}`);
  }
  return Buffer.concat(chunks);
}

function table({ levels, anteKind }: Sheet): string {
  const heading = [
    'Level',
    'Small',
    'Big',
    anteKind === 'big-blind' ? 'BB ante' : 'Ante',
    'Minutes',
  ];
  const rows = levels.map((stage) =>
    (isBreak(stage)
      ? ['Break', '', '', '', stage.duration]
      : [stage.level, stage.small, stage.big, stage.ante, stage.duration]
    ).map((cell) => cell.toLocaleString('en')),
  );
  const lines = [heading, ...rows];
  const widths = heading.map((_, column) =>
    Math.max(...lines.map((cells) => cells[column]?.length ?? 0)),
  );
  const colourUps = levels.map((stage) =>
    isBreak(stage) && stage.retires ? `  Colour up ${stage.retires.join(', ')}` : '',
  );
  return lines
    .map((cells) => cells.map((cell, column) => cell.padStart(widths[column] ?? 0)).join('  '))
    .map((line, index) => line + (colourUps[index - 1] ?? ''))
    .join('\n');
}
