import type { ReactElement } from 'react';
import type { SignInMethods } from '../../supabase/accounts';
import { ButtonLink } from '../ui/Button';
import styles from './AuthCard.module.css';
import { providerName } from './providers/provider-names';
import { withWay, type Way } from './way';

interface Props {
  methods: SignInMethods;
  way: Way;
}

/** Links and not forms, because the content security policy lets no form lead to another site. */
export function OtherWaysIn({ methods: { email, providers }, way }: Props): ReactElement | null {
  if (!email && providers.length === 0) return null;
  return (
    <div className={styles.ways}>
      <p className={styles.or}>or, with no password</p>
      {providers.map((provider) => (
        <ButtonLink key={provider} wide reloadDocument to={withWay(`/provider/${provider}`, way)}>
          Continue with {providerName(provider)}
        </ButtonLink>
      ))}
      {email && (
        <ButtonLink wide to={withWay('/email-sign-in', way)}>
          Continue by email
        </ButtonLink>
      )}
    </div>
  );
}
