import { redirect, type ActionFunctionArgs, type LoaderFunctionArgs } from '@remix-run/node';
import type { ReactElement } from 'react';
import { z } from 'zod';
import { endPractice, startPractice } from '../../club/practice/start';
import { GAMES } from '../../engine/event/kinds';
import { requireMember } from '../http/access/guards.server';
import { parseForm, type RefusedForm } from '../http/forms/parse-form.server';
import { BotFields } from '../practice/BotFields';
import { botChoiceFields } from '../practice/fields';
import { PRACTICE_PROBLEMS } from '../practice/words';
import { titled } from '../shell/page-meta';
import { GameOptions } from '../tournaments/GameOptions';
import { ActionForm, SubmitButton } from '../ui/forms/ActionForm';
import { SelectField } from '../ui/forms/Fields';
import { PageHeader } from '../ui/layout/PageHeader';
import { Panel } from '../ui/layout/Panel';

const schema = z.object({
  intent: z.string().optional(),
  ...botChoiceFields,
  game: z.enum(GAMES, 'Choose a game.').optional(),
});

export const meta = titled('Practice');

export async function loader(args: LoaderFunctionArgs): Promise<null> {
  await requireMember(args);
  return null;
}

export async function action(args: ActionFunctionArgs): Promise<RefusedForm | { done: true }> {
  const member = await requireMember(args);
  const form = await parseForm(args.request, schema);
  if (!form.ok) return form.refusal;
  const { intent, ...choice } = form.value;
  if (intent === 'end') {
    await endPractice(args.context, member.id);
    return { done: true };
  }
  const game = await startPractice(args.context, member.id, {
    ...choice,
    afresh: intent === 'afresh',
  });
  if (!game.ok) return form.refuse(PRACTICE_PROBLEMS[game.refusal]);
  throw redirect(`/tournaments/${game.id}/play`);
}

export default function Practice(): ReactElement {
  return (
    <>
      <PageHeader title="Practice">
        A sit-and-go against five bots. It costs nothing, starts at once, and counts in no result or
        season.
      </PageHeader>
      <Panel>
        <ActionForm intent="afresh">
          <div className="columns">
            <BotFields style="mixed" />
            <SelectField name="game" label="Game">
              <GameOptions words="short" />
            </SelectField>
          </div>
          <div className="row">
            <SubmitButton>Deal me in</SubmitButton>
            <span className="muted small">This ends any practice game that you are in.</span>
          </div>
        </ActionForm>
      </Panel>
    </>
  );
}
