import { randomUUID } from 'node:crypto';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { MAX_BODY_KB } from '../../app/http/api/input';
import { MAX_FORM_FIELDS, readForm } from '../../app/http/forms/parse-form.server';
import { fieldName } from '../../app/structures/draft';
import { MAX_LEVELS } from '../../engine/structures/limits';
import { MAX_LIST_BYTES } from '../../files/members/read-list';

type Fields = [string, string | Blob][];

const post = (body: BodyInit, headers = {}) =>
  readForm(new Request('http://room.invalid/', { method: 'POST', body, headers }));
const times = (count: number, fields: (index: number) => Fields): Fields =>
  Array.from({ length: count }, (_, index) => fields(index)).flat();

function multipart(fields: Fields): FormData {
  const form = new FormData();
  for (const [name, value] of fields) form.append(name, value);
  return form;
}

describe.each([
  ['urlencoded', (fields: Fields) => new URLSearchParams(fields)],
  ['multipart', multipart],
])('a form that is %s', (_, encode) => {
  test('is read up to the limit, and past it is refused unparsed', async () => {
    const form = (count: number) => encode(times(count, () => [['a', '']]));
    expect((await post(form(MAX_FORM_FIELDS))).getAll('a')).toHaveLength(MAX_FORM_FIELDS);

    const parse = vi.spyOn(Response.prototype, 'formData');
    onTestFinished(() => parse.mockRestore());
    const refusal = await post(form(MAX_FORM_FIELDS + 1)).catch((thrown) => thrown);
    expect(refusal.status).toBe(413);
    expect((await refusal.json()).message).toContain('20,000 fields');
    expect(parse).not.toHaveBeenCalled();
  });

  test('may hold the longest structure, or the longest guest list that the API sets', async () => {
    const row = ['kind', 'small', 'big', 'ante', 'duration'] as const;
    const stages = times(2 * MAX_LEVELS, (at) => row.map((field) => [fieldName(at, field), '1']));
    const ids = Math.floor((MAX_BODY_KB * 1024) / `"${randomUUID()}",`.length);
    for (const fields of [stages, times(ids, () => [['guestIds[]', randomUUID()]])]) {
      expect([...(await post(encode(fields)))]).toEqual(fields);
    }
  });
});

test('what is inside an imported file counts for nothing', async () => {
  const text = '--a&b=\r\n'.repeat(MAX_LIST_BYTES / 8);
  const form = await post(multipart([['file', new Blob([text])]]));
  expect(await form.get('file').text()).toBe(text);
});

test.each([
  'APPLICATION/X-WWW-FORM-URLENCODED',
  'application/x-www-form-urlencoded; note=multipart/form-data',
  'multipart/form-data; boundary=x, application/x-www-form-urlencoded',
])('the limit holds for the type %s', async (type) => {
  const sent = post('a=&'.repeat(1_300_000), { 'Content-Type': type });
  await expect(sent).rejects.toMatchObject({ status: 413 });
});

test.each(['text/plain', 'multipart/form-data; boundary=x'])('a=1 is no form of %s', (type) =>
  expect(post('a=1', { 'Content-Type': type })).rejects.toMatchObject({ status: 400 }),
);
