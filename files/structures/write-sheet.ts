import Papa from 'papaparse';
import { isBreak, type Structure } from '../../engine/structures/structure';

/** Both forms read back as the same structure. The CSV has no name, so it holds no user's text. */
export function structureCsv({ levels, anteKind }: Structure): string {
  const ante = anteKind === 'big-blind' ? 'Big blind ante' : 'Ante each';
  const fields = ['Level', 'Small blind', 'Big blind', ante, 'Minutes'];
  if (levels.some((stage) => isBreak(stage) && stage.retires)) fields.push('Chips retired');
  const data = levels.map((stage) =>
    isBreak(stage)
      ? ['Break', '', '', '', stage.duration, stage.retires?.join(' and ')]
      : [stage.level, stage.small, stage.big, stage.ante, stage.duration],
  );
  return `${Papa.unparse({ fields, data })}\r\n`;
}

export function structureJson(name: string, { levels, anteKind }: Structure): string {
  return `${JSON.stringify({ name, ante_kind: anteKind, levels }, null, 2)}\n`;
}
