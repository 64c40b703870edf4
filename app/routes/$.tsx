import { notFound } from '../http/refuse-page';

/** Without this route the root's loader would not run, and the page would not know its viewer. */
export function loader(): never {
  throw notFound();
}

export { loader as action };

export default function NoSuchPage(): null {
  return null;
}
