import type { ActionFunctionArgs, LoaderFunctionArgs } from '@remix-run/node';
import { useLoaderData } from '@remix-run/react';
import type { ReactElement } from 'react';
import { z } from 'zod';
import { issueToken, MAX_TOKENS, revokeToken } from '../../club/tokens/tokens';
import { listTokens, type ApiToken } from '../../db/tokens/tokens';
import { SCOPES, scopesOf, type Scope } from '../../engine/members/roles';
import { lineOfText } from '../../engine/text';
import { requireMember } from '../http/access/guards.server';
import { checkboxField } from '../http/forms/field-schemas.server';
import { parseForm, type RefusedForm } from '../http/forms/parse-form.server';
import { titled } from '../shell/page-meta';
import { MAX_TOKEN_NAME_LENGTH, NewToken } from '../tokens/NewToken';
import { TokenList } from '../tokens/TokenList';
import { PageHeader } from '../ui/layout/PageHeader';
import { Panel } from '../ui/layout/Panel';

const schema = z.discriminatedUnion('intent', [
  z.object({
    intent: z.literal('make'),
    name: lineOfText('Give the token a name.', MAX_TOKEN_NAME_LENGTH),
    play: checkboxField,
    events: checkboxField,
    club: checkboxField,
  }),
  z.object({ intent: z.literal('revoke'), id: z.guid() }),
]);

export const meta = titled('API tokens');

export async function loader(
  args: LoaderFunctionArgs,
): Promise<{ tokens: ApiToken[]; scopes: Scope[] }> {
  const { id, role } = await requireMember(args);
  const { rows } = await listTokens(args.context.db.sql, { memberId: id, limit: MAX_TOKENS });
  return { tokens: rows, scopes: scopesOf(role) };
}

export async function action(
  args: ActionFunctionArgs,
): Promise<RefusedForm | { secret: string } | null> {
  const { id: memberId } = await requireMember(args);
  const form = await parseForm(args.request, schema);
  if (!form.ok) return form.refusal;

  const { value } = form;
  if (value.intent === 'revoke') {
    await revokeToken(args.context, value.id, { memberId });
    return null;
  }
  const scopes = SCOPES.filter((scope) => scope === 'read' || value[scope]);
  const made = await issueToken(args.context, { memberId, name: value.name, scopes });
  if (made.ok) return { secret: made.secret };
  const problems = {
    'no-such-member': 'Only the club’s members can make tokens.',
    'beyond-role': 'A token cannot have rights that you do not have.',
    'too-many-tokens': `You have ${MAX_TOKENS} tokens, which is the most. Revoke one first.`,
  };
  return form.refuse(problems[made.refusal]);
}

export default function Tokens(): ReactElement {
  const { tokens, scopes } = useLoaderData<typeof loader>();
  return (
    <>
      <PageHeader title="API tokens" back={{ to: '/account', label: 'Account settings' }}>
        A token lets a program use the room as you, through its{' '}
        <a href="/api/v1/openapi.json">API</a>. Changing your password or signing out everywhere
        revokes them all.
      </PageHeader>
      <div className="columns" style={{ '--column': '340px' }}>
        <NewToken scopes={scopes} />
        <Panel title="Your tokens" flush>
          <TokenList tokens={tokens} />
        </Panel>
      </div>
    </>
  );
}
