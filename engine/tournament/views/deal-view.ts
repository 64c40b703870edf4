import type { DealMethod, DealTerms } from '../../prizes/deal';
import type { Cents, Chips } from '../../units';
import type { PlayerRef } from '../player';

export interface DealView extends DealTerms {
  /** The larger stack first. */
  shares: { player: PlayerRef; stack: Chips; cents: Cents }[];
}

export interface TalksView extends DealView {
  stage: 'talks';
  round: number;
  offer: number;
  /** In play time. */
  endsAt: number;
  /** What may be proposed. */
  methods: DealMethod[];
  mostToPlayForCents: Cents;
}

export type DealStage =
  /** Nobody has asked for talks, somebody has, or everybody has. */
  { stage: 'open' | 'asked' | 'due'; round: number } | TalksView | ({ stage: 'agreed' } & DealView);
