import { z } from 'zod';
import { BOT_LEVELS, STYLE_CHOICES } from '../../engine/bots/persona';

/** How bots are to play, as both the forms and the API read it. */
export const botChoiceFields = {
  level: z
    .enum(BOT_LEVELS, 'Choose easy, medium or hard.')
    .optional()
    .describe('`medium` unless given.'),
  style: z
    .enum(STYLE_CHOICES, `Choose one of ${STYLE_CHOICES.join(', ')}.`)
    .optional()
    .describe('`mixed` gives the bots each style in turn.'),
};
