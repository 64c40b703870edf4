import {
  redirect,
  type ActionFunctionArgs,
  type LoaderFunctionArgs,
  type MetaFunction,
} from '@remix-run/node';
import { Link, useLoaderData, useParams } from '@remix-run/react';
import type { ReactElement } from 'react';
import { redeemAdminLink } from '../../club/members/join';
import { inspectLink, type Link as AnyLink } from '../../db/members/links';
import { AuthCard } from '../auth/AuthCard';
import { SignUpForm } from '../auth/AuthFields';
import { nextPage } from '../auth/sessions.server';
import { signUp } from '../auth/sign-in.server';
import { spentLink } from '../http/refuse-page';
import { pageMeta } from '../shell/page-meta';
import { useFrame } from '../shell/use-frame';
import { creditsInWords } from '../ui/format/numbers';
import { ActionForm, SubmitButton } from '../ui/forms/ActionForm';

type JoinLink = Exclude<AnyLink, { kind: 'reset' }>;

export const meta: MetaFunction = ({ matches }) => pageMeta(matches, 'You are invited');

async function requireLink({ params, context }: LoaderFunctionArgs): Promise<JoinLink> {
  const link = await inspectLink(context.db.sql, params.token ?? '');
  if (!link || link.kind === 'reset') throw spentLink();
  return link;
}

function destination(link: JoinLink, request: Request): string {
  return link.kind === 'admin' ? '/admin' : nextPage(request);
}

export async function loader(args: LoaderFunctionArgs): Promise<{ link: JoinLink; next: string }> {
  const viewer = await args.context.viewer();
  // A member who follows an old invite from the group chat wants the event that it points to.
  if (viewer && nextPage(args.request) !== '/') throw redirect(nextPage(args.request));
  const link = await requireLink(args);
  if (viewer && link.kind === 'invite') throw redirect('/');
  return { link, next: destination(link, args.request) };
}

export async function action(args: ActionFunctionArgs): ReturnType<typeof signUp> {
  const { context, params, request } = args;
  const [link, viewer] = await Promise.all([requireLink(args), context.viewer()]);
  const token = params.token ?? '';
  const next = destination(link, request);
  if (!viewer || link.kind !== 'admin') return signUp(args, { token, next });

  if (!(await redeemAdminLink(context, { token, userId: viewer.id })).ok) throw spentLink();
  return redirect(next);
}

export default function Join(): ReactElement {
  const { link, next } = useLoaderData<typeof loader>();
  const { token = '' } = useParams();
  const { viewer, club } = useFrame();
  const footer = (
    <>
      Already have an account?{' '}
      <Link to={`/sign-in?${new URLSearchParams({ link: token, next }).toString()}`}>Sign in</Link>
    </>
  );

  switch (link.kind) {
    case 'admin':
      return (
        <AuthCard
          title="Become an admin"
          lead={`This link works once, and gives you the running of ${club.name}.`}
          footer={!viewer && footer}
        >
          {viewer ? (
            <ActionForm>
              <SubmitButton wide>Make {viewer.name} an admin</SubmitButton>
            </ActionForm>
          ) : (
            <SignUpForm />
          )}
        </AuthCard>
      );
    case 'claim':
      return (
        <AuthCard
          title={`Welcome, ${link.name}`}
          lead={`Your name and ${creditsInWords(link.balanceCents)} are waiting at ${club.name}.`}
          footer={footer}
        >
          <SignUpForm askName={false} />
        </AuthCard>
      );
    case 'invite':
      return (
        <AuthCard title={`Join ${club.name}`} lead="You have been invited to play." footer={footer}>
          <SignUpForm />
        </AuthCard>
      );
  }
}
