import { useFetcher } from '@remix-run/react';
import { useEffect, useState, type ReactElement } from 'react';
import type { DoorName } from '../../../db/guests/guests';
import type { Listing } from '../../../db/tournaments/listing';
import { costOf } from '../../../engine/event/cost';
import { creditsInWords } from '../../ui/format/numbers';
import { TextField } from '../../ui/forms/Fields';
import { ActButton, ActForm } from './ActForm';
import styles from './Director.module.css';

const TYPING_PAUSE_MS = 150;

interface Props {
  event: Listing;
  /** Those who cannot be entered just now. They stay in the list, so that it never moves under a thumb. */
  inIds: string[];
  /** For the next arrival. */
  staysOpen?: boolean;
}

/** One tap enters a member or a returning guest, and a new guest needs only a name. */
export function Door({ event, inIds, staysOpen }: Props): ReactElement {
  const [search, setSearch] = useState('');
  const { load, data } = useFetcher<{ names: DoorName[]; more: boolean } | null>();
  useEffect(() => {
    const query = new URLSearchParams({ search }).toString();
    const timer = setTimeout(
      () => load(`/admin/door-search?${query}`),
      search ? TYPING_PAUSE_MS : 0,
    );
    return () => clearTimeout(timer);
  }, [load, search]);

  const typed = search.trim();
  const names = data?.names ?? [];
  const isKnown = names.some(({ name }) => name.toLowerCase() === typed.toLowerCase());
  return (
    <ActForm onDone={staysOpen ? () => setSearch('') : undefined}>
      <TextField
        type="search"
        name="search"
        label="Name"
        placeholder="A member, or a guest’s name"
        hint={terms(event)}
        autoComplete="off"
        autoCapitalize="words"
        value={search}
        onChange={({ target }) => setSearch(target.value)}
        onKeyDown={(key) => {
          // It would submit the first name in the list, which may not be the one that is meant.
          if (key.key === 'Enter') key.preventDefault();
        }}
      />
      <div className={styles.names}>
        {typed && !isKnown && (
          <ActButton
            variant="primary"
            className={styles.whole}
            act={{ action: 'enter_guest', name: typed }}
          >
            Add “{typed}” as a guest
          </ActButton>
        )}
        {names.map(({ id, name, guest }) => (
          <ActButton
            key={id}
            disabled={inIds.includes(id)}
            act={{ action: 'enter', player_id: id }}
          >
            <bdi>{name}</bdi>{' '}
            {inIds.includes(id) ? <small>in</small> : guest && <small>guest</small>}
          </ActButton>
        ))}
        {data === null && <p className={styles.whole}>The search failed. Type again to retry.</p>}
        {data?.more && <p className={styles.whole}>Type a name to find the others.</p>}
      </div>
    </ActForm>
  );
}

function terms(event: Listing): string {
  if (event.recordedOnly || costOf(event) === 0) return 'No credits are taken.';
  const price = event.ticketsOnly
    ? 'a ticket'
    : `${creditsInWords(costOf(event))}, or a ticket that fits`;
  return `A member pays ${price}. The house pays for a guest, and keeps what they win.`;
}
