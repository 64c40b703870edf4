import { useEffect, useRef, useState, type ReactElement } from 'react';
import { MINUTE_MS } from '../../engine/units';
import { useSpeaker } from '../table/alerts/use-speaker';
import { usePreferences } from '../table/preferences';
import { Button } from '../ui/Button';
import { useClock } from './use-clock';

/** Sounds at each level and break, a minute before its end, and when a player is moved. */
export function Chimes({ tournamentId }: { tournamentId: string }): ReactElement | null {
  const [{ sound }] = usePreferences();
  const play = useSpeaker(sound);
  const clock = useClock(tournamentId);
  const { level, break: rest, inPerson } = clock?.summary ?? {};
  const stage = level && `${level.level} ${String(rest !== null)} ${String(inPerson?.started)}`;
  const lastMinute = (clock?.face.remainingMs ?? Infinity) <= MINUTE_MS;
  const call = JSON.stringify(inPerson?.calls.at(-1));
  const decided = Boolean(inPerson?.result);
  const callAt = inPerson?.calls.at(-1)?.at ?? -1;

  const heard = useRef({ stage, lastMinute, call, callAt });
  useEffect(() => {
    const before = heard.current;
    heard.current = { stage, lastMinute, call, callAt };
    if (before.stage === undefined || stage === undefined || decided) return;
    if (before.stage !== stage) play('level');
    else if (lastMinute && !before.lastMinute) play('turn');
    else if (call !== before.call && callAt >= before.callAt) play('moved');
  }, [stage, lastMinute, call, callAt, decided, play]);

  return useIsSilenced() && sound ? <Button variant="quiet">Tap for sound</Button> : null;
}

/** A browser keeps a page silent until it has been touched, which a TV may never be. */
function useIsSilenced(): boolean {
  const [silenced, setSilenced] = useState(false);
  useEffect(() => {
    setSilenced('userActivation' in navigator && !navigator.userActivation.hasBeenActive);
    const hear = (): void => setSilenced(false);
    window.addEventListener('click', hear);
    return () => window.removeEventListener('click', hear);
  }, []);
  return silenced;
}
