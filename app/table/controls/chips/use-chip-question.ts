import { useState } from 'react';
import type { SendCommand } from '../../../shell/live/messages';
import { keyOf, type ChipOffer } from './chip-offer';

export interface ChipQuestion {
  offer: ChipOffer;
  decline: () => void;
}

/** The offer that the table asks about: a rebuy that a hand waits for, or one in the add-on's break. */
export function useChipQuestion(
  offers: readonly ChipOffer[],
  inHand: boolean,
  send: SendCommand,
): ChipQuestion | null {
  const [passedOver, setPassedOver] = useState<string[]>([]);
  const offer = offers.find(
    (each) =>
      each.waitingHand !== null ||
      (!inHand && each.endsAt !== null && !passedOver.includes(keyOf(each))),
  );
  if (!offer) return null;
  const { waitingHand } = offer;
  return {
    offer,
    decline: () =>
      waitingHand === null
        ? setPassedOver([...passedOver, keyOf(offer)])
        : void send({ type: 'decline-rebuy', hand: waitingHand }),
  };
}
