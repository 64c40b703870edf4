import { Form, Link, NavLink, useLocation } from '@remix-run/react';
import { useEffect, useRef, type ReactElement } from 'react';
import type { Viewer } from '../../db/members/sessions';
import { isStaff } from '../http/access/access';
import { withNext } from '../http/access/next-page';
import { Avatar } from '../ui/Avatar';
import { ButtonLink } from '../ui/Button';
import { creditsInWords, formatCredits } from '../ui/format/numbers';
import { Icon } from '../ui/Icon';
import { ClubLogo } from './ClubLogo';
import styles from './Header.module.css';
import { useFrame } from './use-frame';

const AUTH_PAGES =
  /^\/(sign-in|sign-up|join|reset|forgot-password|new-password|waiting|welcome|email-[\w-]+|provider[\w-]*)(\/|$)/;

export function Header(): ReactElement {
  const { viewer, club, hasSeasons, balanceCents } = useFrame();
  const { pathname } = useLocation();

  return (
    <div className={styles.bar}>
      <Link to="/" className={styles.brand}>
        <ClubLogo />
        <span>{club.name}</span>
      </Link>
      {viewer ? (
        <>
          <nav aria-label="Main" className={styles.nav}>
            <NavLink to="/" end>
              Lobby
            </NavLink>
            {hasSeasons && <NavLink to="/seasons">Seasons</NavLink>}
            <NavLink to={`/players/${viewer.id}`}>Results</NavLink>
            <NavLink to="/my-game" className={styles.roomy}>
              My game
            </NavLink>
            {isStaff(viewer) && <NavLink to="/admin">Admin</NavLink>}
          </nav>
          <Link
            to="/wallet"
            className={styles.wallet}
            aria-label={`Wallet: ${creditsInWords(balanceCents)}`}
          >
            <Icon name="wallet" />
            <span className="figures">{formatCredits(balanceCents)}</span>
          </Link>
          <AccountMenu key={pathname} viewer={viewer} hasSeasons={hasSeasons} />
        </>
      ) : (
        !AUTH_PAGES.test(pathname) && (
          <nav aria-label="Account" className={styles.signIn}>
            <ButtonLink to={withNext('/sign-in', pathname)} variant="quiet">
              Sign in
            </ButtonLink>
            {club.takesSignUps && (
              <ButtonLink to={withNext('/sign-up', pathname)} variant="primary">
                Sign up
              </ButtonLink>
            )}
          </nav>
        )
      )}
    </div>
  );
}

function AccountMenu({
  viewer,
  hasSeasons,
}: {
  viewer: Viewer;
  hasSeasons: boolean;
}): ReactElement {
  const menu = useRef<HTMLDetailsElement>(null);

  useEffect(() => {
    function close(event: MouseEvent | KeyboardEvent): void {
      const details = menu.current;
      if (!details?.open) return;
      const opener = details.querySelector('summary');
      if ('key' in event ? event.key !== 'Escape' : opener?.contains(event.target as Node)) return;
      details.open = false;
      if ('key' in event) opener?.focus();
    }
    document.addEventListener('click', close);
    document.addEventListener('keydown', close);
    return () => {
      document.removeEventListener('click', close);
      document.removeEventListener('keydown', close);
    };
  }, []);

  return (
    <details ref={menu} className={styles.menu}>
      <summary role="button" aria-label={`Menu for ${viewer.name}`}>
        <Avatar player={{ playerId: viewer.id, name: viewer.name }} size={32} />
        <bdi className={styles.name}>{viewer.name}</bdi>
      </summary>
      <nav aria-label="Account" className={styles.items}>
        <Link to="/" className="narrow-only">
          Lobby
        </Link>
        {hasSeasons && (
          <Link to="/seasons" className="narrow-only">
            Seasons
          </Link>
        )}
        <Link to={`/players/${viewer.id}`}>My results</Link>
        <Link to="/my-game">My game</Link>
        <Link to="/practice">Practice</Link>
        <Link to="/wallet">Wallet</Link>
        <Link to="/reports">My reports</Link>
        <Link to="/account/notifications">Notifications</Link>
        <Link to="/account">Account settings</Link>
        {isStaff(viewer) && (
          <Link to="/admin" className="narrow-only">
            Admin
          </Link>
        )}
        <Form method="post" action="/sign-out" reloadDocument>
          <button>Sign out</button>
        </Form>
      </nav>
    </details>
  );
}
