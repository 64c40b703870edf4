import type { ReactElement, ReactNode } from 'react';
import type { TableView } from '../../../engine/tournament/views/table-view';
import type { SendCommand } from '../../shell/live/messages';
import { Button } from '../../ui/Button';
import { amountsIn } from '../felt/amounts';
import type { HoldUp } from '../hold-up';
import { Commentary } from '../panel/Commentary';
import type { NumberedRemark } from '../panel/use-remarks';
import { usePreferences } from '../preferences';
import { AdvanceActions } from './AdvanceActions';
import { ChipButton, ChipPrompt } from './chips/BuyChips';
import { keyOf, type ChipOffer } from './chips/chip-offer';
import styles from './controls.module.css';
import { ShowOrMuck } from './ShowOrMuck';
import { TurnControls } from './TurnControls';
import type { ChipQuestion } from './chips/use-chip-question';
import { usePlayKeys } from './keys/use-play-keys';
import type { Turn } from './use-turn';

interface Props {
  tournamentId: string;
  offers: readonly ChipOffer[];
  question: ChipQuestion | null;
  view: TableView | null;
  turn: Turn;
  sittingOut: boolean;
  /** Between hands the felt tells of it, unless it is urgent. */
  holdUp: HoldUp | null;
  remarks: readonly NumberedRemark[];
  inFront: boolean;
  send: SendCommand;
  /** Told in place of the dealer's words: the outs, the pots' winners or the event's. */
  story: ReactNode;
  /** For somebody who has no seat, in place of a player's buttons. */
  children?: ReactNode;
}

/** The space under the felt: the viewer's buttons when they have any, and the dealer's words. */
export function Controls(props: Props): ReactElement {
  const { tournamentId, offers, view, turn, sittingOut, holdUp, inFront, send } = props;
  const [preferences] = usePreferences();
  const shortcuts = preferences.shortcuts && inFront;
  const hand = view?.hand;
  const sitIn = (): void => void send({ type: 'sit-in' });
  usePlayKeys(shortcuts && sittingOut, { i: sitIn });

  if (turn.awaited !== null && hand && view.turn) {
    return (
      <TurnControls
        key={turn.awaited}
        hand={hand}
        legal={view.turn.legal}
        preferences={preferences}
        inFront={inFront}
        act={turn.act}
      />
    );
  }

  function chipPrompt(): ReactNode {
    if (!props.question || holdUp?.urgent) return null;
    const { offer, decline } = props.question;
    return (
      <ChipPrompt
        key={keyOf(offer)}
        tournamentId={tournamentId}
        offer={offer}
        onDecline={decline}
      />
    );
  }

  function chipButtons(): ReactNode {
    if (offers.length === 0) return null;
    return (
      <div className={styles.top}>
        {offers.map((each) => (
          <ChipButton key={keyOf(each)} tournamentId={tournamentId} offer={each} />
        ))}
      </div>
    );
  }

  function offer(): ReactNode {
    if (sittingOut && !holdUp?.urgent) {
      return (
        <div className={styles.message}>
          <p role="status">You are sitting out, and still pay the blinds.</p>
          <Button variant="primary" aria-keyshortcuts="I" onClick={sitIn}>
            I'm back
          </Button>
        </div>
      );
    }
    if (holdUp && (holdUp.urgent || hand)) {
      return (
        <p key={holdUp.text} className={styles.message} role={holdUp.urgent ? 'alert' : 'status'}>
          {holdUp.text}
        </p>
      );
    }
    if (props.children) return <div className={styles.rail}>{props.children}</div>;
    if (!hand) return null;
    if (turn.situation) {
      return (
        <AdvanceActions
          situation={turn.situation}
          chosen={turn.advance}
          amount={amountsIn(preferences.inBigBlinds ? hand.stakes.big : null)}
          onChoose={turn.chooseAdvance}
        />
      );
    }
    const own = hand.players.find(({ seat }) => seat === view.own?.seat);
    if (hand.phase !== 'cleanup' || !own || own.shown) return null;
    return (
      <ShowOrMuck
        key={hand.number}
        folded={own.status === 'folded'}
        shortcuts={shortcuts}
        onShow={() => void send({ type: 'show', hand: hand.number })}
      />
    );
  }

  return (
    <div className={styles.rows}>
      {chipPrompt() ?? offer() ?? chipButtons()}
      {props.story ? (
        <div className={styles.story}>{props.story}</div>
      ) : (
        <Commentary remarks={props.remarks} />
      )}
    </div>
  );
}
