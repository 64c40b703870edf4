import type { ReactElement } from 'react';
import { MIN_PASSWORD_LENGTH } from '../../supabase/accounts';
import { FairPlayNote } from '../integrity/FairPlayNote';
import { ActionForm, SubmitButton } from '../ui/forms/ActionForm';
import { TextField } from '../ui/forms/Fields';
import { useFormState } from '../ui/forms/form-state';

export function EmailField({ hint }: { hint?: string }): ReactElement {
  return (
    <TextField
      name="email"
      label="Email"
      type="email"
      autoComplete="username"
      required
      hint={hint}
    />
  );
}

export function PasswordField({ label = 'Password' }: { label?: string }): ReactElement {
  return (
    <TextField
      name="password"
      label={label}
      type="password"
      autoComplete="current-password"
      required
    />
  );
}

export function NewPasswordField({ name, label }: { name: string; label: string }): ReactElement {
  const refused = useFormState().refusal?.errors[name];
  return (
    <TextField
      name={name}
      label={label}
      type="password"
      autoComplete="new-password"
      required
      hint={refused ? undefined : `At least ${MIN_PASSWORD_LENGTH} characters.`}
    />
  );
}

export function NameField({ defaultValue }: { defaultValue?: string }): ReactElement {
  return (
    <TextField
      name="name"
      label="Name"
      autoComplete="nickname"
      defaultValue={defaultValue}
      required
      hint="What the others see at the table."
    />
  );
}

/** A claim link brings its own name. */
export function SignUpForm({ askName = true }: { askName?: boolean }): ReactElement {
  return (
    <ActionForm>
      {askName && <NameField />}
      <EmailField hint="For signing in. No other player sees it." />
      <NewPasswordField name="password" label="Password" />
      <SubmitButton wide>Sign up</SubmitButton>
      <FairPlayNote />
    </ActionForm>
  );
}
