import { useFetcher } from '@remix-run/react';
import { useEffect, useState, type ReactElement } from 'react';
import type { NamedMember } from '../../db/members/search';
import { Avatar } from '../ui/Avatar';
import { TextField } from '../ui/forms/Fields';
import styles from './MemberPicker.module.css';

export interface MemberPickerProps {
  /** The field in which the chosen ids are posted. */
  name: string;
  /** The search box's, beside which a refusal shows. */
  searchName: string;
  several?: boolean;
  /** Leaves out those who hold a place in this event. */
  notIn?: string;
  chosen: NamedMember[];
  onChange: (chosen: NamedMember[]) => void;
}

const TYPING_PAUSE_MS = 150;

export function MemberPicker(props: MemberPickerProps): ReactElement {
  const { name, searchName, several, notIn = '', chosen, onChange } = props;
  const [search, setSearch] = useState('');
  const { load, data } = useFetcher<{ members: NamedMember[]; more: boolean } | null>();

  useEffect(() => {
    const query = new URLSearchParams({ search, notIn }).toString();
    const timer = setTimeout(
      () => load(`/admin/member-search?${query}`),
      search ? TYPING_PAUSE_MS : 0,
    );
    return () => clearTimeout(timer);
  }, [load, search, notIn]);

  const found = data?.members ?? [];
  const among = (members: NamedMember[], { id }: NamedMember): boolean =>
    members.some((member) => member.id === id);

  function toggle(member: NamedMember, on: boolean): void {
    const others = several ? chosen.filter(({ id }) => id !== member.id) : [];
    onChange(on ? [...others, member] : others);
  }

  return (
    <>
      <TextField
        type="search"
        name={searchName}
        label="Find a member"
        autoComplete="off"
        value={search}
        onChange={({ target }) => setSearch(target.value)}
        onKeyDown={(event) => {
          if (event.key === 'Enter') event.preventDefault();
        }}
      />
      <div role={several ? 'group' : 'radiogroup'} aria-label="Members" className={styles.members}>
        {[...chosen.filter((member) => !among(found, member)), ...found].map((member) => (
          <label key={member.id}>
            <input
              type={several ? 'checkbox' : 'radio'}
              name={name}
              value={member.id}
              checked={among(chosen, member)}
              onChange={({ target }) => toggle(member, target.checked)}
            />
            <Avatar player={{ playerId: member.id, name: member.name }} />
            <bdi>{member.name}</bdi>
          </label>
        ))}
        {data && found.length === 0 && (
          <p>{search ? 'Nobody by that name.' : 'Nobody is left to add.'}</p>
        )}
        {data === null && <p>The search failed. Type again to retry.</p>}
        {data?.more && <p>Type a name to find the others.</p>}
      </div>
    </>
  );
}
