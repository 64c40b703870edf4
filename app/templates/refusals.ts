export const TEMPLATE_PROBLEMS = {
  'no-such-template': 'That template has already been deleted.',
  'has-satellite': 'A satellite’s template feeds this one. Change or delete that first.',
};
