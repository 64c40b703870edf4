import type { ReactElement } from 'react';
import { totalPot } from '../../../engine/hand/follow';
import { listInWords } from '../../../engine/list-in-words';
import type { TableView } from '../../../engine/tournament/views/table-view';
import { formatChips } from '../../ui/format/numbers';
import { cardName } from '../felt/cards/card-words';
import type { NumberedRemark } from '../panel/use-remarks';

interface Props {
  view: TableView | null;
  remarks: readonly NumberedRemark[];
  awaited: boolean;
  /** Of several tables only one is narrated, though each may call the player to act. */
  inFront: boolean;
}

/** The table in words, for screen readers. */
export function Announcer({ view, remarks, awaited, inFront }: Props): ReactElement {
  const live = inFront ? 'polite' : 'off';
  return (
    <div className="visually-hidden">
      <div role="log" aria-label="Action" aria-live={live}>
        {remarks.slice(-20).map(({ id, text, cards }) => (
          <p key={id}>{cards ? `${text} ${cards.map(cardName).join(', ')}` : text}.</p>
        ))}
      </div>
      <p aria-live={live}>
        {view?.own && `You hold ${listInWords(view.own.cards.map(cardName))}.`}
      </p>
      <p aria-live="polite">{awaited && view && callToAct(view)}</p>
    </div>
  );
}

function callToAct({ hand, turn, own }: TableView): string {
  if (!hand || !turn) return '';
  const price = turn.legal.call > 0 ? `${formatChips(turn.legal.call)} to call` : 'You can check';
  const holding = own ? ` You have ${own.name}${own.low ? `, and ${own.low.name}` : ''}.` : '';
  return `Your turn. ${price}, and the pot is ${formatChips(totalPot(hand))}.${holding}`;
}
