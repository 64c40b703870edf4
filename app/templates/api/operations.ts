import { z } from 'zod';
import { editTemplate } from '../../../club/templates/edit';
import { changeTemplate, saveTemplate } from '../../../club/templates/save';
import { toPage } from '../../../db/paging';
import type { Sql } from '../../../db/pool';
import { findTemplate, listTemplates } from '../../../db/templates/template';
import { DEFAULTS } from '../../../engine/event/settings';
import { invariant } from '../../../engine/invariant';
import { noSuch } from '../../http/api/errors';
import { operation } from '../../http/api/operation';
import { cursorOf, nextCursor, pageQuery } from '../../http/api/paging';
import { answeringClash, CLASH_REFUSALS } from '../../tournaments/api/clashes';
import { askAboutTemplate } from '../../tournaments/clashes.server';
import { TEMPLATE_PROBLEMS } from '../refusals';
import { readUpcoming, USUAL_LEAD_DAYS } from '../upcoming.server';
import {
  changesFrom,
  newTemplate,
  templateChanges,
  templateError,
  templateJson,
  templateShape,
} from './shapes';

const MISSING = { 'no-such-template': 'No template has that id.' };

async function readTemplate(sql: Sql, id: string): Promise<z.input<typeof templateShape>> {
  const template = await findTemplate(sql, id);
  if (!template) throw noSuch('template');
  return templateJson(template, (await readUpcoming(sql))(template));
}

export const templateOperations = [
  operation({
    id: 'listTemplates',
    method: 'GET',
    path: '/templates',
    summary: 'Templates, oldest first',
    access: 'events',
    query: pageQuery,
    answer: z.object({ templates: z.array(templateShape), next_cursor: nextCursor }),
    async run({ context: { db }, query: { cursor = 0, limit } }) {
      const [all, upcoming] = await Promise.all([listTemplates(db.sql), readUpcoming(db.sql)]);
      const { rows, next } = toPage(all.slice(cursor), limit, () => cursor + limit);
      return {
        templates: rows.map((template) => templateJson(template, upcoming(template))),
        next_cursor: cursorOf(next),
      };
    },
  }),

  operation({
    id: 'getTemplate',
    method: 'GET',
    path: '/templates/{id}',
    summary: 'A template, with its next event',
    access: 'events',
    answer: templateShape,
    run: ({ context, params }) => readTemplate(context.db.sql, params.id),
  }),

  operation({
    id: 'createTemplate',
    method: 'POST',
    path: '/templates',
    summary: 'Create a template',
    description:
      'A setting that is left out takes its default. Its events are made a moment later.',
    access: 'events',
    body: newTemplate,
    status: 201,
    answer: templateShape,
    async run({ context, caller, body }) {
      const { terms, ...schedule } = await changesFrom(body);
      const { startsAt: _none, ...usual } = DEFAULTS;
      const { name, structure_id: structureId } = body.settings;
      const made = await saveTemplate(context, caller.member.id, null, {
        ...{ recurrence: null, leadDays: USUAL_LEAD_DAYS, targetTemplateId: null, ...schedule },
        terms: { ...usual, ...terms, name, structureId },
      });
      if (made.ok) return readTemplate(context.db.sql, made.id);
      invariant(made.refusal === 'invalid', 'a new template has no events to move');
      throw templateError(made.problems);
    },
  }),

  operation({
    id: 'updateTemplate',
    method: 'PATCH',
    path: '/templates/{id}',
    summary: 'Change, pause or resume a template',
    description:
      'Only what is sent changes, also within `settings`. Events that it has made keep theirs.',
    access: 'events',
    body: templateChanges,
    answer: templateShape,
    refusals: { ...MISSING, ...CLASH_REFUSALS },
    async run({ context, caller, params: { id }, body }) {
      const changes = await changesFrom(body);
      const saved = await answeringClash(body.scheduled_events, askAboutTemplate, (answer) =>
        editTemplate(context, caller.member.id, id, changes, answer),
      );
      if (saved.ok) return readTemplate(context.db.sql, id);
      if (saved.refusal === 'invalid') throw templateError(saved.problems);
      return saved;
    },
  }),

  operation({
    id: 'deleteTemplate',
    method: 'DELETE',
    path: '/templates/{id}',
    summary: 'Delete a template',
    description: 'The events that it has made stay.',
    access: 'events',
    answer: z.object({ deleted: z.literal(true) }),
    refusals: { ...TEMPLATE_PROBLEMS, ...MISSING },
    async run({ context, caller, params }) {
      const done = await changeTemplate(context, caller.member.id, params.id, 'delete');
      return done.ok ? ({ deleted: true } as const) : done;
    },
  }),
];
