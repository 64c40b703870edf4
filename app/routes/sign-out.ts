import { redirect, type ActionFunctionArgs } from '@remix-run/node';
import { signOut } from '../auth/sessions.server';

export function loader(): Response {
  return redirect('/');
}

export function action(args: ActionFunctionArgs): Promise<Response> {
  return signOut(args);
}
