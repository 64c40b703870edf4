import {
  data,
  redirect,
  type ActionFunctionArgs,
  type LoaderFunctionArgs,
  type MetaFunction,
} from '@remix-run/node';
import { Link, useLoaderData, useParams } from '@remix-run/react';
import type { ReactElement } from 'react';
import { redeemLink } from '../../club/members/join';
import { inspectLink, type Link as AnyLink } from '../../db/members/links';
import type { Viewer } from '../../db/members/sessions';
import type { SignInMethods } from '../../supabase/accounts';
import { AuthCard } from '../auth/AuthCard';
import { SignUpForm } from '../auth/AuthFields';
import { otherWaysIn } from '../auth/methods.server';
import { OtherWaysIn } from '../auth/OtherWaysIn';
import { applicantOf, nextPage, signInAs } from '../auth/sessions.server';
import { signUp } from '../auth/sign-in.server';
import { withWay } from '../auth/way';
import { inviteCookie } from '../http/access/invite-cookie.server';
import { spentLink } from '../http/refuse-page';
import { pageMeta } from '../shell/page-meta';
import { useFrame } from '../shell/use-frame';
import { creditsInWords } from '../ui/format/numbers';
import { ActionForm, SubmitButton } from '../ui/forms/ActionForm';

type JoinLink = Exclude<AnyLink, { kind: 'reset' }>;

interface JoinPage {
  link: JoinLink;
  next: string;
  /** The name on the account that is signed in. */
  holder?: string;
  methods: SignInMethods;
}

export const meta: MetaFunction = ({ matches }) => pageMeta(matches, 'You are invited');

function joinLink(link: AnyLink | null): JoinLink {
  if (!link || link.kind === 'reset') throw spentLink();
  return link;
}

function destination(link: JoinLink, request: Request): string {
  return link.kind === 'admin' ? '/admin' : nextPage(request);
}

/** Whoever has an account and is signed in to it, approved or not. */
async function holderOf(args: LoaderFunctionArgs): Promise<Pick<Viewer, 'id' | 'name'> | null> {
  return (await args.context.viewer()) ?? applicantOf(args);
}

export async function loader(args: LoaderFunctionArgs): Promise<ReturnType<typeof data<JoinPage>>> {
  const { context, params, request } = args;
  const token = params.token ?? '';
  const [viewer, found] = await Promise.all([context.viewer(), inspectLink(context.db.sql, token)]);
  // A member who follows an old invite from the group chat wants the event that it points to.
  if (viewer && (found ? found.kind === 'invite' : nextPage(request) !== '/')) {
    throw redirect(nextPage(request));
  }
  const link = joinLink(found);
  const [holder, methods] = await Promise.all([holderOf(args), otherWaysIn(context)]);
  const page = { link, next: destination(link, request), holder: holder?.name, methods };
  const remember = { headers: { 'Set-Cookie': inviteCookie(token, context.secure) } };
  return data(page, link.kind === 'invite' ? remember : undefined);
}

export async function action(args: ActionFunctionArgs): ReturnType<typeof signUp> {
  const { context, params, request } = args;
  const token = params.token ?? '';
  const link = joinLink(await inspectLink(context.db.sql, token));
  const next = destination(link, request);
  const holder = await holderOf(args);
  // A sign-up form may have been open since before somebody signed in.
  const isRedeeming = new URL(request.url).searchParams.has('redeem');
  if (!isRedeeming) return signUp(args, { token, next });
  if (!holder) return redirect(withWay('/sign-in', { token, next }));

  if (!(await redeemLink(context, { token, userId: holder.id })).ok) throw spentLink();
  return signInAs(args, holder.id, link.kind === 'claim' && next === '/' ? '/wallet' : next);
}

export default function Join(): ReactElement {
  const { link, next, holder, methods } = useLoaderData<typeof loader>();
  const { token = '' } = useParams();
  const { club } = useFrame();
  const redeem = (label: string): ReactElement => (
    <ActionForm action={withWay('?redeem', { next })}>
      <SubmitButton wide>{label}</SubmitButton>
    </ActionForm>
  );
  const newcomer = (
    <>
      <SignUpForm askName={link.kind !== 'claim'} />
      <OtherWaysIn methods={methods} way={{ token, next }} />
    </>
  );
  const footer = !holder && (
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
          footer={footer}
        >
          {holder ? redeem(`Make ${holder} an admin`) : newcomer}
        </AuthCard>
      );
    case 'claim':
      return (
        <AuthCard
          title={`Welcome, ${link.name}`}
          lead={`Your name and ${creditsInWords(link.balanceCents)} are waiting at ${club.name}.`}
          footer={footer}
        >
          {holder ? (
            <>
              <p>
                You are signed in as <bdi>{holder}</bdi>. If this link was meant for you, add its
                credits to that account. You keep your present name, and the other becomes free. For
                a separate account, sign out and open the link again.
              </p>
              {redeem('Add them to my account')}
            </>
          ) : (
            newcomer
          )}
        </AuthCard>
      );
    case 'invite':
      return (
        <AuthCard title={`Join ${club.name}`} lead="You have been invited to play." footer={footer}>
          {holder ? redeem(`Join as ${holder}`) : newcomer}
        </AuthCard>
      );
  }
}
