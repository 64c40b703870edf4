import { useState, type ReactElement } from 'react';
import { GAMES } from '../../../engine/event/kinds';
import { LONGEST_ROTATION } from '../../../engine/event/rotation';
import { Button } from '../../ui/Button';
import { SelectField } from '../../ui/forms/Fields';
import { useFormState } from '../../ui/forms/form-state';
import layout from '../../ui/layout/admin.module.css';
import { GameOptions } from '../GameOptions';
import { useEventForm } from './form-context';
import { ChoiceSetting } from './Setting';

export function GameFields(): ReactElement {
  const { values, priceFixed } = useEventForm();
  // Kept here, so that it is still there after a look at another game.
  const [rotation, setRotation] = useState((values.rotation || 'holdem,omaha').split(','));
  return (
    <>
      <ChoiceSetting
        name="game"
        label="Game"
        hint={priceFixed && 'The game is fixed: players have registered for it.'}
      >
        <GameOptions words="name" />
        <option value="mixed">Mixed, changing by level</option>
      </ChoiceSetting>
      {values.game === 'mixed' && <Rotation games={rotation} onChange={setRotation} />}
    </>
  );
}

function Rotation({
  games,
  onChange,
}: {
  games: string[];
  onChange: (games: string[]) => void;
}): ReactElement {
  const problem = useFormState().refusal?.errors.rotation;
  const unused = GAMES.find((game) => !games.includes(game)) ?? 'holdem';
  return (
    <div className="stack" role="group" aria-label="Order of the games">
      <input type="hidden" name="rotation" value={games.join(',')} />
      <div className={layout.fields}>
        {games.map((chosen, index) => (
          <SelectField
            key={index}
            name={`rotation.${index}`}
            label={`Levels ${[0, 1, 2].map((round) => index + 1 + round * games.length).join(', ')}…`}
            value={chosen}
            error={index === 0 ? problem : undefined}
            onChange={({ target }) => onChange(games.with(index, target.value))}
          >
            <GameOptions words="short" />
          </SelectField>
        ))}
      </div>
      <div className="row">
        <Button
          disabled={games.length >= LONGEST_ROTATION}
          onClick={() => onChange([...games, unused])}
        >
          Add a game
        </Button>
        <Button
          variant="quiet"
          disabled={games.length <= 2}
          onClick={() => onChange(games.slice(0, -1))}
        >
          Remove the last
        </Button>
      </div>
    </div>
  );
}
