import type { ReactElement } from 'react';
import type { Club } from '../../db/settings/club';
import { ClubForm } from '../settings/ClubForm';
import { CheckboxField } from '../ui/forms/Fields';
import { Panel } from '../ui/layout/Panel';

export function SeatFiguresForm({
  club,
  revision,
}: {
  club: Club;
  revision: string;
}): ReactElement {
  return (
    <Panel title="At the table">
      <ClubForm intent="seat-figures" revision={revision}>
        <CheckboxField
          name="seatFigures"
          label="Show a player’s figures when their seat is tapped"
          hint="How often they play, raise and bet, from what anybody could see. Members always have their own."
          defaultChecked={club.seatFigures}
        />
      </ClubForm>
    </Panel>
  );
}
