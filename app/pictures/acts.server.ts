import { z } from 'zod';
import { setAvatar, type AvatarWish } from '../../club/pictures/avatar';
import { setLogo } from '../../club/pictures/logo';
import { refuse, type Outcome } from '../../engine/outcome';
import { FACE_PATTERN } from '../../engine/pictures/faces';
import type { RequestContext } from '../http/context';
import { parseForm, readForm, type RefusedForm } from '../http/forms/parse-form.server';
import { PICTURE_PROBLEMS } from './words';

const NO_FILE = 'Choose a picture first.';
const NO_FACE = 'That is not the name of a face.';

export const faceName = z.string(NO_FACE).regex(FACE_PATTERN, NO_FACE);

const picture = z
  .custom<File>(
    (sent) => typeof sent === 'object' && ((sent as File | null)?.size ?? 0) > 0,
    NO_FILE,
  )
  .transform(async (file) => Buffer.from(await file.arrayBuffer()));

const avatarSchema = z.discriminatedUnion('intent', [
  z.object({ intent: z.literal('upload'), picture }),
  z.object({ intent: z.literal('face'), face: faceName }),
  z.object({ intent: z.literal('reset') }),
]);

const logoSchema = z.discriminatedUnion('intent', [
  z.object({ intent: z.literal('logo'), picture }),
  z.object({ intent: z.literal('logo-removal') }),
]);

/** Reading a picture is costly, so uploads have a rate limit of their own. */
export async function changeAvatar(
  context: RequestContext,
  memberId: string,
  wish: AvatarWish,
): Promise<Outcome<keyof typeof PICTURE_PROBLEMS>> {
  const isUpload = wish !== null && 'upload' in wish;
  if (isUpload && !(await context.attempts.allow('picture-upload', memberId)))
    return refuse('too-many-tries');
  return setAvatar(context, memberId, wish);
}

export async function submitAvatar(
  context: RequestContext,
  memberId: string,
  request: Request,
): Promise<RefusedForm | null> {
  const form = await parseForm(request, avatarSchema);
  if (!form.ok) return form.refusal;
  const { value } = form;
  const wish =
    value.intent === 'upload'
      ? { upload: value.picture }
      : value.intent === 'face'
        ? { face: value.face }
        : null;
  const changed = await changeAvatar(context, memberId, wish);
  return changed.ok ? null : form.refuse({ picture: PICTURE_PROBLEMS[changed.refusal] });
}

/** Undefined if the request is one of the page's other forms, which it is left unread for. */
export async function submitLogo(
  context: RequestContext,
  adminId: string,
  request: Request,
): Promise<RefusedForm | { logoSaved: true } | undefined> {
  const fields = await readForm(request.clone());
  const intent = fields.get('intent');
  if (intent !== 'logo' && intent !== 'logo-removal') return undefined;
  const form = await parseForm(fields, logoSchema);
  if (!form.ok) return form.refusal;
  const changed = await setLogo(
    context,
    adminId,
    'picture' in form.value ? form.value.picture : null,
  );
  return changed.ok
    ? { logoSaved: true }
    : form.refuse({ picture: PICTURE_PROBLEMS[changed.refusal] });
}
