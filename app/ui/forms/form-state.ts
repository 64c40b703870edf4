import { createContext, useContext } from 'react';
import type { FormRefusal } from '../../http/forms/refusal';

interface FormState {
  refusal?: FormRefusal;
  busy: boolean;
}

export const FormContext = createContext<FormState>({ busy: false });

export function useFormState(): FormState {
  return useContext(FormContext);
}
