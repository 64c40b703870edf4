import type { ActionFunctionArgs, LoaderFunctionArgs } from '@remix-run/node';
import type { ReactElement } from 'react';
import { z } from 'zod';
import { changeTemplate } from '../../club/templates/save';
import { listTemplates } from '../../db/templates/template';
import { namesItsGame } from '../../engine/event/rotation';
import { requireStaff } from '../http/access/guards.server';
import { parseForm, type RefusedForm } from '../http/forms/parse-form.server';
import { titled } from '../shell/page-meta';
import { useLiveData } from '../shell/reload/use-live-data';
import { usePolling } from '../shell/reload/use-polling';
import { recurrenceWords } from '../templates/recurrence-words';
import { TEMPLATE_PROBLEMS } from '../templates/refusals';
import { TemplateList, type TemplateLine } from '../templates/TemplateList';
import { readUpcoming } from '../templates/upcoming.server';
import { gameTitle } from '../tournaments/game-words';
import { ButtonLink } from '../ui/Button';
import { formatPrice } from '../ui/format/numbers';
import { EmptyState } from '../ui/layout/EmptyState';
import { PageHeader } from '../ui/layout/PageHeader';
import { Panel } from '../ui/layout/Panel';
import { useClubTimeHint } from '../ui/time/use-club-time-hint';

const schema = z.object({ intent: z.enum(['pause', 'resume', 'delete']), id: z.guid() });

export const meta = titled('Templates');

export async function loader(args: LoaderFunctionArgs): Promise<TemplateLine[]> {
  await requireStaff(args);
  const { sql } = args.context.db;
  const [templates, upcoming] = await Promise.all([listTemplates(sql), readUpcoming(sql)]);
  return templates.map((template) => {
    const { id, terms, recurrence, targetTemplateId, paused, problem } = template;
    const target = templates.find((one) => one.id === targetTemplateId);
    return {
      id,
      name: terms.name,
      facts: [
        recurrenceWords(recurrence),
        ...(namesItsGame(terms) ? [gameTitle(terms)] : []),
        formatPrice(terms.buyInCents, terms.feeCents),
        ...(target ? [`Feeds ${target.terms.name}`] : []),
      ],
      paused,
      problem,
      ...upcoming(template),
    };
  });
}

export async function action(args: ActionFunctionArgs): Promise<RefusedForm | null> {
  const staff = await requireStaff(args);
  const form = await parseForm(args.request, schema);
  if (!form.ok) return form.refusal;
  const changed = await changeTemplate(args.context, staff.id, form.value.id, form.value.intent);
  return changed.ok ? null : form.refuse(TEMPLATE_PROBLEMS[changed.refusal]);
}

export default function Templates(): ReactElement {
  const templates = useLiveData<typeof loader>();
  usePolling(3000);
  return (
    <>
      <PageHeader
        title="Templates"
        actions={
          <ButtonLink to="new" variant="primary">
            New template
          </ButtonLink>
        }
      >
        Games that repeat by themselves. {useClubTimeHint()}
      </PageHeader>
      <Panel flush>
        {templates.length > 0 ? (
          <TemplateList templates={templates} />
        ) : (
          <EmptyState title="No templates yet">
            A template puts your regular game in the lobby each week, or keeps a sit-and-go open.
          </EmptyState>
        )}
      </Panel>
    </>
  );
}
