import { Link, useLocation } from '@remix-run/react';
import type { ReactElement } from 'react';
import { CHAT_KEPT_DAYS } from '../../engine/chat/limits';
import type { ChatLine } from '../../live/protocol';
import { REFUSALS } from '../table/refusals';
import { withNext } from '../http/access/next-page';
import { useFrame } from '../shell/use-frame';
import { ScrollingLog } from '../table/panel/ScrollingLog';
import panel from '../table/panel/SidePanel.module.css';
import { usePreferences } from '../table/preferences';
import { Avatar } from '../ui/Avatar';
import { Button } from '../ui/Button';
import { plural } from '../ui/format/numbers';
import styles from './Chat.module.css';
import { ChatForm } from './ChatForm';
import { keyOfLine } from './lines';
import { ReactionPicture } from './ReactionPicture';
import type { Channel } from './use-channel';

interface Props {
  tournamentId: string;
  /** Null for the chat of the whole event. */
  table: number | null;
  channel: Channel;
  /** Who hears this chat, for as long as it is empty. */
  hint: string;
  placeholder: string;
  /** Why the viewer cannot talk here, if they cannot. */
  closed?: string;
}

/** One chat: its lines, and the field to add one. */
export function Chat({
  tournamentId,
  table,
  channel,
  hint,
  placeholder,
  closed,
}: Props): ReactElement {
  const { viewer } = useFrame();
  const [{ chat, mutedPlayers }, change] = usePreferences();
  const { pathname } = useLocation();

  if (!chat) return <p className={panel.hint}>Chat is turned off in your table’s options.</p>;
  return (
    <>
      {/* A new log for each load, so that a screen reader reads out only what is said afterwards. */}
      <ScrollingLog
        key={`${table === null} ${channel.loaded}`}
        label="Chat"
        live
        onSeen={channel.markRead}
      >
        {channel.lines.length === 0 && (
          <p className={panel.hint}>{`${hint} Chat is kept for ${CHAT_KEPT_DAYS} days.`}</p>
        )}
        {channel.lines.map((line) => (
          <Line
            key={keyOfLine(line)}
            line={line}
            own={line.playerId === viewer?.id}
            onMute={() => change({ mutedPlayers: [...mutedPlayers, line.playerId] })}
          />
        ))}
      </ScrollingLog>
      {mutedPlayers.length > 0 && (
        <Button variant="quiet" onClick={() => change({ mutedPlayers: [] })}>
          Unmute {plural(mutedPlayers.length, 'player')}
        </Button>
      )}
      {viewer && !closed ? (
        <ChatForm tournamentId={tournamentId} table={table} placeholder={placeholder} />
      ) : (
        <p className={styles.closed}>
          {viewer ? (
            closed
          ) : (
            <>
              <Link to={withNext('/sign-in', pathname)}>Sign in</Link> to chat.
            </>
          )}
        </p>
      )}
    </>
  );
}

function Line({
  line,
  own,
  onMute,
}: {
  line: ChatLine;
  own: boolean;
  onMute: () => void;
}): ReactElement {
  return (
    <div className={styles.line}>
      <Avatar player={line} size={24} />
      <p>
        <bdi className={own ? styles.own : styles.name}>{line.name}</bdi>
        {line.fromRail && <span className="muted"> (watching)</span>}
        {line.out && <span className="muted"> (out)</span>}{' '}
        {line.reaction && <ReactionPicture reaction={line.reaction} className={styles.reaction} />}
        <bdi>{line.text}</bdi>
      </p>
      {!own && (
        <button type="button" aria-label={`Mute ${line.name}`} onClick={onMute}>
          Mute
        </button>
      )}
    </div>
  );
}

export function eventChatProps(channel: Channel, mayTalk: boolean): Omit<Props, 'tournamentId'> {
  return {
    table: null,
    channel,
    hint: 'Everybody in this tournament hears this chat, and can talk here once they are out.',
    placeholder: 'Say it to everyone',
    closed: mayTalk ? undefined : REFUSALS['not-entered'],
  };
}
