import type { ReactElement } from 'react';
import {
  BOT_LEVELS,
  STYLE_CHOICES,
  USUAL_PERSONA,
  type BotChoice,
} from '../../engine/bots/persona';
import { SelectField } from '../ui/forms/Fields';
import { LEVEL_WORDS, STYLE_WORDS } from './words';

/** `style` is the one that is chosen to begin with. */
export function BotFields({ style = USUAL_PERSONA.style }: Pick<BotChoice, 'style'>): ReactElement {
  return (
    <>
      <SelectField name="level" label="Level" defaultValue={USUAL_PERSONA.level}>
        {BOT_LEVELS.map((level) => (
          <option key={level} value={level}>
            {LEVEL_WORDS[level].name}: {LEVEL_WORDS[level].about}
          </option>
        ))}
      </SelectField>
      <SelectField name="style" label="Style" defaultValue={style}>
        {STYLE_CHOICES.map((choice) => (
          <option key={choice} value={choice}>
            {STYLE_WORDS[choice]}
          </option>
        ))}
      </SelectField>
    </>
  );
}
