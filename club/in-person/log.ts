/** How the admins' log tells the acts of an in-person event. */
import type { NightCommand } from '../../engine/tournament/in-person/commands';
import type { Deed } from '../../engine/tournament/in-person/night';
import { actInWords } from '../../engine/tournament/in-person/words';

export interface DirectorFacts {
  did: NightCommand['type'] | 'draw' | 're-enter';
  undid?: Deed['type'] | 'draw';
}

export function directorText({ did, undid, member }: DirectorFacts & { member: string }): string {
  if (did === 'confirm') return 'confirmed the result';
  if (did === 'correct') return `corrected ${actInWords('bust-out', [member]).join('')}`;
  if (did === 'undo' || did === 'withdraw')
    return `undid ${actInWords(undid ?? 'enter', [member]).join('')}`;
  return `recorded ${actInWords(did === 'balance' ? 'move' : did, [member]).join('')}`;
}
