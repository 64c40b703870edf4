/** `rows` leaves a table empty. Otherwise the named columns get these values, which are SQL. */
export type Withheld = Record<string, 'rows' | Record<string, string>>;

/** The state of running processes means nothing in another database. */
export const FROM_EVERY_BACKUP: Withheld = {
  'private.lease_terms': 'rows',
  'private.workers': 'rows',
  'private.attempts': 'rows',
  // A restored room is audited from its beginning.
  'private.audit_mark': 'rows',
  'private.audit_changes': 'rows',
  // Members are told how long these are kept, and a backup would outlast that.
  'private.member_traces': 'rows',
};

/**
 * An admin may download a copy, and may also be playing. So it holds nothing about cards still to
 * come, not even sealed, and nothing that lets anybody in.
 */
export const FROM_A_KEYLESS_COPY: Withheld = {
  ...FROM_EVERY_BACKUP,
  'private.sessions': 'rows',
  'private.one_time_links': 'rows',
  'private.api_tokens': 'rows',
  'private.chop_consents': 'rows',
  // A case or a signal may be about that admin, and the rail may be talking about their table.
  'private.cases': 'rows',
  'private.case_notes': 'rows',
  'private.pair_tallies': 'rows',
  'private.telling_hands': 'rows',
  'private.tallied_events': 'rows',
  'private.chat_lines': 'rows',
  // Nobody but its author reads a note.
  'private.player_notes': 'rows',
  'private.push_keys': 'rows',
  'private.push_devices': 'rows',
  'private.calendar_links': 'rows',
  'private.destinations': { sealed_target: 'null' },
  'private.shuffles': { sealed_secret: `null` },
  'private.open_hands': { sealed_deck: `''` },
  // No secret has this fingerprint, so the restored room always does as it would for a lost one.
  'private.room': { invite_token: 'null', secret_fingerprint: `'withheld'` },
};
