import type { ReactElement } from 'react';
import { loadTemplateForm, submitTemplate } from '../admin/events/template-form.server';
import { TemplatePage } from '../components/admin/events/TemplatePage';
import { titled } from '../frame/page-meta';

export const meta = titled('Edit template');
export const loader = loadTemplateForm;
export const action = submitTemplate;

export default function EditTemplate(): ReactElement {
  return (
    <TemplatePage
      title="Edit template"
      lead="Events that are already in the lobby stay as they are."
    />
  );
}
