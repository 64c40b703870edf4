import { createContext, useContext } from 'react';
import { must } from '../../../engine/invariant';
import type { EventFormData } from './form-values';

/** Its `values` are the form's as it stands, and those last typed in fields that are now hidden. */
export const EventFormContext = createContext<EventFormData | null>(null);

export function useEventForm(): EventFormData {
  return must(useContext(EventFormContext), 'an event field is inside an EventForm');
}
