import { useCallback, useEffect, useState } from 'react';
import type { Action } from '../../../engine/hand/hand';
import type { TableView } from '../../../engine/tournament/views/table-view';
import type { Seat } from '../../../engine/units';
import type { SendCommand } from '../../shell/live/messages';
import {
  advanceAction,
  situationOf,
  stillStands,
  type Advance,
  type AdvanceKind,
  type Situation,
} from './advance';

export interface Turn {
  /** Names the turn when the table is waiting for the viewer to decide, and is otherwise null. */
  awaited: string | null;
  /** Set while somebody else is to act and the viewer is still in the betting. */
  situation: Situation | null;
  advance: AdvanceKind | null;
  chooseAdvance: (kind: AdvanceKind | null) => void;
  act: (action: Action) => void;
}

/** The viewer's part in the betting. With `inPlay` false nothing is offered or sent. */
export function useTurn(
  view: TableView | null,
  seat: Seat | null,
  inPlay: boolean,
  send: SendCommand,
): Turn {
  const [chosen, setChosen] = useState<Advance | null>(null);
  const [answered, setAnswered] = useState<string | null>(null);

  const situation = view && inPlay ? situationOf(view, seat) : null;
  const advance = chosen && stillStands(chosen, situation) ? chosen : null;
  if (chosen !== advance) setChosen(null);

  const hand = view?.hand?.number;
  const ownTurn = view?.turn?.legal.seat === seat ? view.turn : null;
  const turn = ownTurn?.number;
  const name = `${String(hand)} ${String(turn)}`;
  const isOpen = inPlay && ownTurn !== null && answered !== name;
  const automatic = isOpen && advance ? advanceAction(advance, ownTurn.legal) : null;

  const act = useCallback(
    (action: Action) => {
      if (hand === undefined || turn === undefined) return;
      setChosen(null);
      setAnswered(name);
      void send({ type: 'act', hand, turn, action }).then((refusal) => {
        if (refusal) setAnswered((current) => (current === name ? null : current));
      });
    },
    [hand, turn, name, send],
  );

  useEffect(() => {
    if (automatic) act(automatic);
  }, [automatic, act]);

  return {
    awaited: isOpen && !automatic ? name : null,
    situation: ownTurn ? null : situation,
    advance: advance?.kind ?? null,
    chooseAdvance: (kind) => setChosen(kind && situation && { ...situation, kind }),
    act,
  };
}
