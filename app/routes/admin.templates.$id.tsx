import type { ReactElement } from 'react';
import { titled } from '../shell/page-meta';
import { loadTemplateForm, submitTemplate } from '../templates/template-form.server';
import { TemplatePage } from '../templates/TemplatePage';

export const meta = titled('Edit template');
export const loader = loadTemplateForm;
export const action = submitTemplate;

export default function EditTemplate(): ReactElement {
  return (
    <TemplatePage
      title="Edit template"
      lead="Events that are already in the lobby keep their settings. You are asked before any is moved."
    />
  );
}
