import { Form, useLocation, useSearchParams, useSubmit } from '@remix-run/react';
import { useEffect, useRef, type ReactElement, type ReactNode } from 'react';

const TYPING_PAUSE_MS = 250;

export interface FilterFormProps {
  label: string;
  /** Query parameters that are no field of this form, and outlast a change of it. */
  keep?: string[];
  className?: string;
  children: ReactNode;
}

/** Fields that put themselves in the address as they change, and follow it on Back. */
export function FilterForm({
  label,
  keep = [],
  className,
  children,
}: FilterFormProps): ReactElement {
  const form = useRef<HTMLFormElement>(null);
  const timer = useRef<ReturnType<typeof setTimeout>>();
  const submit = useSubmit();
  const [query] = useSearchParams();
  const { key } = useLocation();

  function apply(): void {
    clearTimeout(timer.current);
    const fields = [...new FormData(form.current ?? undefined)] as [string, string][];
    const filled = new URLSearchParams(fields.filter(([, value]) => value !== ''));
    submit(filled, { replace: true, preventScrollReset: true });
  }

  useEffect(() => () => clearTimeout(timer.current), []);
  useEffect(() => {
    for (const field of form.current?.querySelectorAll<HTMLInputElement>('input, select') ?? []) {
      // What is being typed is ahead of the address.
      if (field !== document.activeElement) field.value = query.get(field.name) ?? '';
    }
  }, [key, query]);

  return (
    <Form
      ref={form}
      role="search"
      aria-label={label}
      className={className}
      onSubmit={(event) => {
        event.preventDefault();
        apply();
      }}
      onChange={(event) => {
        clearTimeout(timer.current);
        if (event.target instanceof HTMLSelectElement) apply();
        else timer.current = setTimeout(apply, TYPING_PAUSE_MS);
      }}
    >
      {keep.map((name) => (
        <input key={name} type="hidden" name={name} value={query.get(name) ?? ''} />
      ))}
      {children}
    </Form>
  );
}
