import { useRef, useState, type FormEvent, type ReactElement } from 'react';
import { CHAT_MAX_LENGTH } from '../../live/protocol';
import { useSend } from '../shell/live/messages';
import { REFUSALS } from '../table/refusals';
import { Button } from '../ui/Button';
import styles from './Chat.module.css';

interface Props {
  tournamentId: string;
  /** Null to talk to the whole event. */
  table: number | null;
  placeholder: string;
}

export function ChatForm({ tournamentId, table, placeholder }: Props): ReactElement {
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
    const refusal = await send(
      table === null ? { type: 'event-chat', text } : { type: 'chat', table, text },
    );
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
        placeholder={placeholder}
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
