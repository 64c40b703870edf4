import { reachOf } from '../../app/settings/address';
import type { Settings, SupabaseSettings } from '../../runtime/settings';
import { ask, describe, type Answer } from './ask';
import { ok, problem, warning, type Finding } from './finding';

type Call = (path: string, key: string, headers?: Record<string, string>) => Promise<Answer>;

const REFUSED = [401, 403];
const SCHEMA_NOT_EXPOSED = 'PGRST106';
const PERMISSION_DENIED = '42501';

/** What a project's Auth and Data API say about themselves. */
export async function checkAuth(project: SupabaseSettings, settings: Settings): Promise<Finding[]> {
  const base = project.supabaseUrl.replace(/\/$/, '');
  const call: Call = (path, key, headers) =>
    ask(base + path, { apikey: key, authorization: `Bearer ${key}`, ...headers });

  const answer = await call('/auth/v1/settings', project.publishableKey);
  if (REFUSED.includes(answer.status)) {
    const message = 'The project refuses SUPABASE_PUBLISHABLE_KEY.';
    return [problem('auth', message, "Copy it again from the project's API keys.")];
  }
  if (answer.status !== 200 || !('external' in answer.body)) {
    const message = `No Supabase Auth answers at ${base}: ${describe(answer)}.`;
    return [problem('auth', message, 'Check SUPABASE_URL, and that the project is not paused.')];
  }
  return [
    base.startsWith('http:') && reachOf(base) === 'anywhere'
      ? problem('auth', `Passwords would go to ${base} unencrypted.`, 'Use its https address.')
      : ok('auth', `Auth answers at ${base}.`),
    checkSignUps(answer),
    checkEmail(answer, settings),
    await checkSecretKey(call, project.secretKey),
    await checkDataApi(call, project.publishableKey),
  ];
}

function checkSignUps({ body }: Answer): Finding {
  if ((body.external as { email?: boolean } | null)?.email === false) {
    return problem('sign-ups', 'Nobody can sign in.', "Turn on the project's Email provider.");
  }
  return body.disable_signup
    ? warning(
        'sign-ups',
        'Auth takes no new users, even with an invite link.',
        "Allow sign-ups in the project, and limit them on the club's own page.",
      )
    : ok('sign-ups', 'Auth takes new users.');
}

/** Auth does not publish its mail server or its Site URL, so the owner has to look. */
function checkEmail({ body }: Answer, { publicUrl }: Settings): Finding {
  const uses = body.mailer_autoconfirm ? 'Reset links' : 'Confirmation and reset links';
  return warning(
    'email',
    `${uses} go by email, which cannot be checked from here.`,
    `See that the project has its own SMTP server, and ${publicUrl ?? "the room's address"} as its Site URL.`,
  );
}

async function checkSecretKey(call: Call, key: string): Promise<Finding> {
  const answer = await call('/auth/v1/admin/users?per_page=1', key);
  if (REFUSED.includes(answer.status)) {
    const fix = "Copy it again from the project's API keys.";
    return problem('secret-key', 'The project refuses SUPABASE_SECRET_KEY.', fix);
  }
  if (answer.status !== 200) {
    return warning(
      'secret-key',
      `Auth's admin API does not answer: ${describe(answer)}.`,
      "Until it does, an admin's reset links fail and deleted accounts stay in Auth.",
    );
  }
  return key.startsWith('sb_secret_')
    ? ok('secret-key', "The secret key works. Auth's IP address forwarding must be on to use it.")
    : warning(
        'secret-key',
        'With a legacy service_role key, Auth limits all players as one address.',
        'Use an sb_secret_ key and turn on IP address forwarding, or raise the limits.',
      );
}

async function checkDataApi(call: Call, key: string): Promise<Finding> {
  const answer = await call('/rest/v1/room?limit=0', key, { 'accept-profile': 'private' });
  if (answer.status === 200 || answer.body.code === PERMISSION_DENIED) {
    const message = 'The Data API exposes the "private" schema, which holds cards and sessions.';
    return problem('data-api', message, "Take it out of the project's exposed schemas.");
  }
  return answer.status === 406 || answer.body.code === SCHEMA_NOT_EXPOSED
    ? ok('data-api', 'The Data API does not expose the "private" schema.')
    : ok('data-api', `The Data API, which the room does not need, gave ${describe(answer)}.`);
}
