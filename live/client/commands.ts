import { isTalk, type ClientMessage, type CommandRefusal, type PlayerCommand } from '../protocol';

type CommandMessage = Extract<ClientMessage, { type: 'command' }>;

interface Pending {
  message: CommandMessage;
  resolve: (refusal: CommandRefusal | null) => void;
  giveUpAt: number;
}

export interface Commands {
  send: (tournamentId: string, command: PlayerCommand) => Promise<CommandRefusal | null>;
  answered: (id: number, refusal: CommandRefusal | null) => void;
  /** Gives up on a command that the server could not read. */
  drop: (id: number) => void;
  resend: () => void;
  close: () => void;
}

const RETRY_MS = 1000;
const PATIENCE_MS = 120_000;

/**
 * Sends each command until it is answered. That is safe because an action names its hand and turn.
 * Chat does not, so it is sent only once.
 */
export function createCommands(transmit: (message: ClientMessage) => void): Commands {
  const pending = new Map<number, Pending>();
  let lastId = 0;
  let retry: ReturnType<typeof setTimeout> | undefined;

  function settle(id: number, refusal: CommandRefusal | null): void {
    pending.get(id)?.resolve(refusal);
    pending.delete(id);
  }

  function resend(): void {
    clearTimeout(retry);
    retry = undefined;
    for (const [id, { message, giveUpAt }] of pending) {
      if (performance.now() < giveUpAt) transmit(message);
      else settle(id, 'unavailable');
    }
  }

  return {
    send(tournamentId, command) {
      const message: CommandMessage = { type: 'command', id: ++lastId, tournamentId, command };
      const giveUpAt = isTalk(command) ? 0 : performance.now() + PATIENCE_MS;
      return new Promise((resolve) => {
        pending.set(message.id, { message, resolve, giveUpAt });
        transmit(message);
      });
    },
    answered(id, refusal) {
      if (refusal === 'unavailable') retry ??= setTimeout(resend, RETRY_MS);
      else settle(id, refusal);
    },
    drop: (id) => settle(id, 'unavailable'),
    resend,
    close() {
      clearTimeout(retry);
      for (const id of pending.keys()) settle(id, 'unavailable');
    },
  };
}
