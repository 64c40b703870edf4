import { Link, useLocation } from '@remix-run/react';
import { useRef, useState, type FormEvent, type ReactElement } from 'react';
import { CHAT_KEPT_DAYS } from '../../../engine/chat/limits';
import { CHAT_MAX_LENGTH, type ChatLine } from '../../../live/protocol';
import { withNext } from '../../http/access/next-page';
import { useSend } from '../../shell/live/messages';
import { Button } from '../../ui/Button';
import { plural } from '../../ui/format/numbers';
import { usePreferences } from '../preferences';
import { REFUSALS } from '../refusals';
import styles from './Chat.module.css';
import { ScrollingLog } from './ScrollingLog';
import panel from './SidePanel.module.css';
import type { NumberedLine } from './use-chat-lines';

interface Props {
  tournamentId: string;
  table: number | null;
  viewerId: string | null;
  onRail: boolean;
  lines: readonly NumberedLine[];
  onRead: () => void;
}

export function Chat(props: Props): ReactElement {
  const { tournamentId, table, viewerId, onRail, lines } = props;
  const [{ chat, mutedPlayers }, change] = usePreferences();
  const { pathname } = useLocation();
  const mute = (line: ChatLine): void => change({ mutedPlayers: [...mutedPlayers, line.playerId] });

  if (!chat) return <p className={panel.hint}>Chat is turned off in your options.</p>;
  return (
    <>
      <ScrollingLog label="Chat" live onSeen={props.onRead}>
        {lines.length === 0 && (
          <p className={panel.hint}>
            {onRail ? 'Players do not hear what spectators say.' : 'Nobody has said anything yet.'}
            {` Chat is kept for ${CHAT_KEPT_DAYS} days.`}
          </p>
        )}
        {lines.map((line) => (
          <div key={line.id} className={styles.line}>
            <p>
              <bdi className={line.playerId === viewerId ? styles.own : styles.name}>
                {line.name}
              </bdi>
              {line.fromRail && <span className="muted"> (watching)</span>} <bdi>{line.text}</bdi>
            </p>
            {line.playerId !== viewerId && (
              <button type="button" aria-label={`Mute ${line.name}`} onClick={() => mute(line)}>
                Mute
              </button>
            )}
          </div>
        ))}
      </ScrollingLog>
      {mutedPlayers.length > 0 && (
        <Button variant="quiet" onClick={() => change({ mutedPlayers: [] })}>
          Unmute {plural(mutedPlayers.length, 'player')}
        </Button>
      )}
      {viewerId === null ? (
        <p className={styles.signIn}>
          <Link to={withNext('/sign-in', pathname)}>Sign in</Link> to chat.
        </p>
      ) : (
        table !== null && <ChatForm tournamentId={tournamentId} table={table} />
      )}
    </>
  );
}

function ChatForm({ tournamentId, table }: { tournamentId: string; table: number }): ReactElement {
  const send = useSend(tournamentId);
  const [text, setText] = useState('');
  const [problem, setProblem] = useState<string | null>(null);
  const field = useRef<HTMLInputElement>(null);

  async function say(event: FormEvent): Promise<void> {
    event.preventDefault();
    // Whoever clicks Send goes on typing.
    field.current?.focus();
    if (text.trim() === '') return;
    setText('');
    setProblem(null);
    const refusal = await send({ type: 'chat', table, text: text.trim() });
    if (!refusal) return;
    setProblem(REFUSALS[refusal]);
    setText((typedSince) => typedSince || text);
  }

  return (
    <form className={styles.form} onSubmit={(event) => void say(event)}>
      {problem && <p role="alert">{problem}</p>}
      <input
        ref={field}
        type="text"
        aria-label="Message"
        placeholder="Say something"
        enterKeyHint="send"
        autoComplete="off"
        maxLength={CHAT_MAX_LENGTH}
        value={text}
        onChange={(event) => setText(event.target.value)}
        onKeyDown={(event) => {
          if (event.key === 'Escape') event.currentTarget.blur();
        }}
      />
      <Button type="submit">Send</Button>
    </form>
  );
}
