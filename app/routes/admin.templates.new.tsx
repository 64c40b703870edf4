import type { ReactElement } from 'react';
import { loadTemplateForm, submitTemplate } from '../admin/events/template-form.server';
import { TemplatePage } from '../components/admin/events/TemplatePage';
import { titled } from '../frame/page-meta';

export const meta = titled('New template');
export const loader = loadTemplateForm;
export const action = submitTemplate;

export default function NewTemplate(): ReactElement {
  return <TemplatePage title="New template" lead="Its events appear in the lobby by themselves." />;
}
