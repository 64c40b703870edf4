import type { ReactElement } from 'react';
import { Button } from '../../ui/Button';
import { Dialog, DialogButtons } from '../../ui/Dialog';
import { useLazy } from '../../ui/use-lazy';
import type { SeatCardProps } from './SeatCard';

const load = () => import('./SeatCard');

export function LazySeatCard(props: SeatCardProps): ReactElement | null {
  const card = useLazy(load);
  if (card !== 'failed') return card && <card.SeatCard {...props} />;
  return (
    <Dialog open={props.turn === null} onClose={props.onClose} title={props.player.name}>
      <p>This card could not be loaded. Load the page again once you are online.</p>
      <DialogButtons>
        <Button onClick={props.onClose}>Close</Button>
      </DialogButtons>
    </Dialog>
  );
}
