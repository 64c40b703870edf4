import { useState, type ReactElement } from 'react';
import type { Club } from '../../db/settings/club';
import { TextArea, TextField } from '../ui/forms/Fields';
import { Banner } from '../ui/layout/Banner';
import { Panel } from '../ui/layout/Panel';
import { clubProperties, DEFAULT_COLOUR } from '../ui/styles/club-colour';
import { ClubForm } from './ClubForm';
import styles from './LookForm.module.css';

const SUGGESTIONS = {
  Claret: DEFAULT_COLOUR,
  Copper: '#c2571a',
  Baize: '#12805c',
  Teal: '#0d7d94',
  Royal: '#2f56d9',
  Violet: '#7a3bd1',
};

export function LookForm({ club, revision }: { club: Club; revision: string }): ReactElement {
  return (
    <Panel title="Colour and welcome">
      <ClubForm intent="look" revision={revision}>
        <ColourField club={club} />
        <TextArea
          name="welcome"
          label="Welcome"
          rows={2}
          defaultValue={club.welcome}
          hint="A sentence or two, at the top of the lobby."
        />
        <TextArea
          name="houseNotes"
          label="House notes"
          defaultValue={club.houseNotes}
          hint="Beside the schedule: your customs, or whom to ask. Plain text."
        />
      </ClubForm>
    </Panel>
  );
}

function ColourField({ club }: { club: Club }): ReactElement {
  const [colour, setColour] = useState(club.colour);
  return (
    <>
      <div className={styles.colours}>
        <TextField
          type="color"
          name="colour"
          label="Colour"
          value={colour}
          onChange={({ target }) => setColour(target.value)}
        />
        {Object.entries(SUGGESTIONS).map(([name, value]) => (
          <button
            key={name}
            type="button"
            aria-label={name}
            aria-pressed={value === colour}
            style={{ background: value }}
            onClick={() => setColour(value)}
          />
        ))}
      </div>
      <Banner style={clubProperties(colour)}>
        <p className={`display ${styles.sample}`}>{club.name}</p>
        <p className="muted small">A light colour is darkened, so that text on it can be read.</p>
      </Banner>
    </>
  );
}
