import { useCallback } from 'react';
import { useLiveClient } from '../shell/live/LiveProvider';
import { useSend, type SendCommand } from '../shell/live/messages';
import type { Toast } from './alerts/use-toast';
import { REFUSALS } from './refusals';

const SLOW_MS = 2000;

/** Sends a command, and tells the player if it is refused. */
export function useTableSend(tournamentId: string, showToast: (toast: Toast) => void): SendCommand {
  const client = useLiveClient();
  const send = useSend(tournamentId);
  return useCallback(
    async (command) => {
      // Left to the heartbeat, a socket that died in silence would outlast the action clock.
      const slow = setTimeout(() => client?.probe(), SLOW_MS);
      const refusal = await send(command);
      clearTimeout(slow);
      // An action that was sent again, and did arrive the first time, gets `turn-over`.
      if (refusal && refusal !== 'turn-over')
        showToast({ kind: 'problem', text: REFUSALS[refusal] });
      return refusal;
    },
    [client, send, showToast],
  );
}
