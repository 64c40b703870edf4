import {
  createContext,
  useContext,
  useEffect,
  useRef,
  type Dispatch,
  type RefObject,
  type SetStateAction,
} from 'react';
import { ATTEMPT_FIELD } from '../../http/forms/refusal';

export type IsEdited = () => boolean;

export const EditorsContext = createContext<Dispatch<SetStateAction<IsEdited[]>> | null>(null);

/** One of these comes before any change that a user makes. */
const TOUCHES = ['focusin', 'pointerdown', 'keydown'];

/**
 * Compares what the form would send with what it held when it was first touched, so a row that was
 * removed counts, and a change that was undone does not. `settled` is false while it is being sent,
 * and after a refusal.
 */
export function useUnsavedEdits(
  form: RefObject<HTMLFormElement>,
  isEditor: boolean,
  settled: boolean,
): void {
  const setEditors = useContext(EditorsContext);
  const untouched = useRef<string | null>(null);
  useEffect(() => {
    if (settled) untouched.current = null;
  }, [settled]);

  useEffect(() => {
    const element = form.current;
    if (!isEditor || !element || !setEditors) return;
    const remember = (): void => void (untouched.current ??= contentsOf(element));
    const isEdited = (): boolean =>
      untouched.current !== null && untouched.current !== contentsOf(element);
    for (const type of TOUCHES) element.addEventListener(type, remember);
    setEditors((editors) => [...editors, isEdited]);
    return () => {
      for (const type of TOUCHES) element.removeEventListener(type, remember);
      setEditors((editors) => editors.filter((each) => each !== isEdited));
    };
  }, [form, isEditor, setEditors]);
}

function contentsOf(form: HTMLFormElement): string {
  return JSON.stringify([...new FormData(form)].filter(([name]) => name !== ATTEMPT_FIELD));
}
