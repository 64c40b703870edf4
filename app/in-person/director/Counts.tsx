import { useState, type ReactElement } from 'react';
import { parseCredits } from '../../../engine/credits';
import { MAX_CHIPS_IN_PLAY } from '../../../engine/event/values';
import { MAX_SEATS } from '../../../engine/hand/hand';
import { sumOf } from '../../../engine/prizes/apportion';
import {
  DEAL_METHODS,
  dealShares,
  mostToPlayFor,
  prizesLeft,
  type DealMethod,
} from '../../../engine/prizes/deal';
import { METHOD_PHRASES } from '../../deals/words';
import { formatChips, formatCredits } from '../../ui/format/numbers';
import { typedWhole } from '../../ui/format/typed-number';
import { SelectField, TextField } from '../../ui/forms/Fields';
import type { Seated } from '../words';
import { ActButton, ActForm } from './ActForm';
import styles from './Director.module.css';
import { useNight } from './night-context';

/** 0 for an empty field, and null for one that is not a number of chips. */
function chipsIn(text: string): number | null {
  const chips = text.trim() ? typedWhole(text) : 0;
  return chips !== null && chips <= MAX_CHIPS_IN_PLAY / MAX_SEATS ? chips : null;
}

/** A field for each stack. For a deal, each player's share follows the typing. */
export function Counts({ players, deal }: { players: Seated[]; deal?: boolean }): ReactElement {
  const { night } = useNight();
  const [typed, setTyped] = useState<Record<string, string>>({});
  const [method, setMethod] = useState<DealMethod>('icm');
  const [playFor, setPlayFor] = useState('');

  const rows = players.map((player) => {
    const text = typed[player.entryId] ?? String(player.chips ?? '');
    return { player, text, chips: chipsIn(text) };
  });
  const counts = rows.map(({ player, chips }) => ({ entry_id: player.entryId, chips: chips ?? 0 }));
  const changed = counts.filter(({ chips }, index) => chips !== (players[index]?.chips ?? 0));
  const totalChips = sumOf(counts.map(({ chips }) => chips));
  const complete = counts.every(({ chips }) => chips > 0);

  const mostCents = mostToPlayFor(night.ladder);
  const left = parseCredits(playFor || '0');
  const playForCents = left.ok && left.cents <= mostCents ? left.cents : null;
  // The room lists the larger stack first, and then the earlier entry, which decides the odd cents.
  const ranked = counts.toSorted((a, b) => b.chips - a.chips);
  const shares =
    deal && night.mayDeal && complete && playForCents !== null
      ? dealShares(
          { method, playForCents },
          prizesLeft(night.ladder, ranked.length),
          ranked.map(({ chips }) => chips),
        )
      : null;
  const shareOf = (id: string) => shares?.[ranked.findIndex(({ entry_id }) => entry_id === id)];

  return (
    <ActForm>
      <div className={styles.counts}>
        {rows
          .toSorted((a, b) => a.player.table - b.player.table || a.player.seat - b.player.seat)
          .map(({ player: { entryId, name }, text, chips }) => (
            <TextField
              key={entryId}
              name="chips"
              label={name}
              inputMode="numeric"
              autoComplete="off"
              value={text}
              error={chips === null ? 'Enter a number of chips.' : undefined}
              hint={shares && <b>Gets {formatCredits(shareOf(entryId) ?? 0, { exact: true })}</b>}
              onChange={({ target }) => setTyped({ ...typed, [entryId]: target.value })}
            />
          ))}
      </div>
      <p className="muted small" role="status">
        {formatChips(totalChips)} counted, of {formatChips(night.chipsInPlay)} in play.
        {!deal && ' Leave empty what you have not counted.'}
      </p>
      {deal ? (
        <>
          <div className={styles.counts}>
            <SelectField
              name="method"
              label="Divide"
              value={method}
              onChange={({ target }) => setMethod(target.value as DealMethod)}
            >
              {DEAL_METHODS.map((each) => (
                <option key={each} value={each}>
                  {METHOD_PHRASES[each]}
                </option>
              ))}
            </SelectField>
            <TextField
              name="playFor"
              label="Left to play for"
              inputMode="decimal"
              placeholder="0"
              autoComplete="off"
              value={playFor}
              error={playForCents === null ? `From 0 to ${formatCredits(mostCents)}.` : undefined}
              onChange={({ target }) => setPlayFor(target.value)}
            />
          </div>
          <ActButton
            variant="primary"
            disabled={!shares}
            act={{ action: 'deal', counts, method, play_for_cents: playForCents ?? 0 }}
          >
            {complete ? 'Everybody agrees' : 'Count every stack'}
          </ActButton>
        </>
      ) : (
        <ActButton
          variant="primary"
          disabled={changed.length === 0 || rows.some(({ chips }) => chips === null)}
          act={{ action: 'count', counts: changed }}
        >
          Save the counts
        </ActButton>
      )}
    </ActForm>
  );
}
