import type { ReactElement } from 'react';
import { titled } from '../shell/page-meta';
import { loadTemplateForm, submitTemplate } from '../templates/template-form.server';
import { TemplatePage } from '../templates/TemplatePage';

export const meta = titled('New template');
export const loader = loadTemplateForm;
export const action = submitTemplate;

export default function NewTemplate(): ReactElement {
  return <TemplatePage title="New template" lead="Its events appear in the lobby by themselves." />;
}
