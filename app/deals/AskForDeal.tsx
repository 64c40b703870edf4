import type { ReactElement } from 'react';
import type { DealStage } from '../../engine/tournament/views/deal-view';
import type { SendCommand } from '../shell/live/messages';
import { Button } from '../ui/Button';
import styles from './Deal.module.css';
import { termsInWords } from './words';

interface Props {
  deal: DealStage;
  /** The viewer has asked. */
  willing: boolean;
  send: SendCommand;
}

/** For a player at the final table. */
export function AskForDeal({ deal, willing, send }: Props): ReactElement | null {
  if (deal.stage === 'talks') return null;
  if (deal.stage === 'agreed') {
    return <p className="muted small">The table has made a deal {termsInWords(deal)}.</p>;
  }
  const { stage, round } = deal;
  return (
    <div className={styles.ask}>
      <p>{askingInWords(stage, willing)}</p>
      <Button
        variant={stage === 'asked' && !willing ? 'primary' : 'secondary'}
        onClick={() => void send({ type: 'chop-ask', round, wanted: !willing })}
      >
        {willing ? 'Stop asking' : 'Ask for a deal'}
      </Button>
    </div>
  );
}

function askingInWords(stage: 'open' | 'asked' | 'due', willing: boolean): string {
  if (stage === 'due') return 'Everybody has asked. The talks open before the next hand.';
  if (willing) return 'You have asked. Play stops for talks once everybody has.';
  return stage === 'asked'
    ? 'Somebody has asked for a deal. Asking binds you to nothing.'
    : 'Play stops for talks if everybody asks. Nobody sees who has.';
}
