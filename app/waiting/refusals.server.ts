import type { JoinRefusal } from '../../club/waiting/join';
import { ENTER_PROBLEMS } from '../entries/refusals.server';
import type { FormProblem } from '../http/forms/refusal';

export const JOIN_PROBLEMS: Record<JoinRefusal | 'too-many-tries', FormProblem> = {
  ...ENTER_PROBLEMS,
  'no-waiting-list': 'Only a scheduled tournament that has not started has a waiting list.',
  'not-full': 'A place is free, so you can register now.',
};

export const LEAVE_PROBLEMS = {
  'no-such-event': 'There is no such tournament.',
  'already-entered': 'A place has just opened, and you are registered. You can unregister instead.',
};
