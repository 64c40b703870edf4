import type { PracticeRefusal } from '../../club/practice/start';
import type { BotChoice, BotLevel } from '../../engine/bots/persona';

export const LEVEL_WORDS: Record<BotLevel, { name: string; about: string }> = {
  easy: { name: 'Easy', about: 'calls too much' },
  medium: { name: 'Medium', about: 'plays soundly' },
  hard: { name: 'Hard', about: 'adapts to you' },
};

export const STYLE_WORDS: Record<NonNullable<BotChoice['style']>, string> = {
  balanced: 'Balanced',
  tight: 'Tight',
  loose: 'Loose',
  aggressive: 'Aggressive',
  passive: 'Passive',
  mixed: 'A mix of them all',
};

export const PRACTICE_PROBLEMS: Record<PracticeRefusal, string> = {
  'not-a-member': 'Only a member in good standing can practise.',
  'too-many-practice-games': 'Every practice table is taken just now. Try again in a few minutes.',
};
