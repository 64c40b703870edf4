import { must } from '../invariant';

export const BOT_LEVELS = ['easy', 'medium', 'hard'] as const;
export type BotLevel = (typeof BOT_LEVELS)[number];

export const BOT_STYLES = ['balanced', 'tight', 'loose', 'aggressive', 'passive'] as const;
export type BotStyle = (typeof BOT_STYLES)[number];

/** `mixed` gives several bots each style in turn. */
export const STYLE_CHOICES = [...BOT_STYLES, 'mixed'] as const;

/** How one bot plays one entry. */
export interface Persona {
  level: BotLevel;
  style: BotStyle;
}

/** What is asked of a batch of bots. Whatever is left out is as in `USUAL_PERSONA`. */
export interface BotChoice {
  level?: BotLevel;
  style?: (typeof STYLE_CHOICES)[number];
}

/** `decide` and nothing more, so a simulation's seed always plays the same hands. */
export const USUAL_PERSONA: Persona = { level: 'medium', style: 'balanced' };

/** Each from -1 to 1: how many hands a style plays, and how much it prefers raising to calling. */
export const LEANINGS: Record<BotStyle, { looseness: number; aggression: number }> = {
  balanced: { looseness: 0, aggression: 0 },
  tight: { looseness: -1, aggression: 0 },
  loose: { looseness: 1, aggression: 0 },
  aggressive: { looseness: 0.3, aggression: 1 },
  passive: { looseness: 0, aggression: -1 },
};

/** For the bot with this number, counted from 0. */
export function personaOf(choice: BotChoice, index: number): Persona {
  const { level = USUAL_PERSONA.level, style = USUAL_PERSONA.style } = choice;
  return { level, style: style === 'mixed' ? must(BOT_STYLES[index % BOT_STYLES.length]) : style };
}
