import { Link } from '@remix-run/react';
import type { ReactElement } from 'react';
import type { ApiToken } from '../../db/tokens/tokens';
import { Badge } from '../ui/Badge';
import { ConfirmDialog } from '../ui/forms/ConfirmDialog';
import { EmptyState } from '../ui/layout/EmptyState';
import { LocalTime } from '../ui/time/LocalTime';
import { SCOPE_WORDS } from './scope-words';
import styles from './TokenList.module.css';

interface Props {
  tokens: ApiToken[];
  /** Says whose each one is. */
  everybodys?: boolean;
}

export function TokenList({ tokens, everybodys }: Props): ReactElement {
  if (tokens.length === 0) return <EmptyState title="No tokens" />;
  return (
    <ul aria-label="Tokens" className={styles.tokens}>
      {tokens.map((token) => (
        <li key={token.id}>
          <div className={styles.facts}>
            <p>
              <bdi className={styles.name}>{token.name}</bdi>
              {everybodys && (
                <>
                  {' · '}
                  <Link to={`/admin/members/${token.memberId}`}>
                    <bdi>{token.memberName}</bdi>
                  </Link>
                </>
              )}
            </p>
            <p className={styles.scopes}>
              {token.scopes.map((scope) => (
                <Badge key={scope}>
                  {SCOPE_WORDS[scope].name}
                  {token.lapsed.includes(scope) && ': lost with the role'}
                </Badge>
              ))}
            </p>
            <p className="muted small">
              Made <LocalTime at={token.createdAt} format="full" />
              <br />
              {token.lastUsedAt === null ? (
                'Never used'
              ) : (
                <>
                  Last used <LocalTime at={token.lastUsedAt} format="full" />
                </>
              )}
            </p>
          </div>
          <ConfirmDialog
            label="Revoke"
            title="Revoke this token?"
            confirmLabel="Revoke for good"
            intent="revoke"
            variant="danger"
          >
            <input type="hidden" name="id" value={token.id} />
            <p>
              Whatever uses <bdi className={styles.name}>{token.name}</bdi> stops working at once,
              even in the middle of a hand.
            </p>
          </ConfirmDialog>
        </li>
      ))}
    </ul>
  );
}
