/** What the Data API shows to anybody who may see the room. */
export const PUBLIC = [
  'blind_structures',
  'club',
  'tournament_events',
  'tournament_registrations',
  'tournament_tables',
  'tournaments',
];

/** What it shows a member of their own, with the column that says whose a row is. */
export const OWN = {
  ledger_postings: null,
  ledger_transfers: 'user_id',
  profiles: 'id',
  tickets: 'user_id',
  tournament_entries: 'user_id',
  wallets: 'user_id',
};
