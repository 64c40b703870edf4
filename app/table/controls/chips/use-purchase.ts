import { useFetcher } from '@remix-run/react';
import { asRefusal } from '../../../http/forms/refusal';
import type { ChipOffer } from './chip-offer';

export interface Purchase {
  buy: () => void;
  /** Paying, or paid and waiting for the dealer to take the offer away. */
  busy: boolean;
  problem: string | null;
}

/** For one offer: give each its own key. */
export function usePurchase(tournamentId: string, { kind, number, cents }: ChipOffer): Purchase {
  const { submit, state, data } = useFetcher();
  const refusal = asRefusal(data);
  const action = `/tournaments/${tournamentId}/chips`;
  return {
    buy: () => submit({ kind, number, priceCents: cents }, { method: 'post', action }),
    busy: state !== 'idle' || (data !== undefined && !refusal),
    problem: refusal ? (refusal.message ?? Object.values(refusal.errors).join(' ')) : null,
  };
}
