import Papa from 'papaparse';
import { isBreak, type Structure } from '../../engine/structures/structure';

/** Both forms read back as the same structure. The CSV has no name, so it holds no user's text. */
export function structureCsv({ levels, anteKind }: Structure): string {
  const ante = anteKind === 'big-blind' ? 'Big blind ante' : 'Ante each';
  const data = levels.map((stage) =>
    isBreak(stage)
      ? ['Break', '', '', '', stage.duration]
      : [stage.level, stage.small, stage.big, stage.ante, stage.duration],
  );
  return `${Papa.unparse({ fields: ['Level', 'Small blind', 'Big blind', ante, 'Minutes'], data })}\r\n`;
}

export function structureJson(name: string, { levels, anteKind }: Structure): string {
  return `${JSON.stringify({ name, ante_kind: anteKind, levels }, null, 2)}\n`;
}
