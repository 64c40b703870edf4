import type { MetaFunction } from '@remix-run/node';
import type { ReactElement } from 'react';
import { recordAct, loadNightPage } from '../in-person/director.server';
import { DirectorsPage } from '../in-person/director/DirectorsPage';
import { pageMeta } from '../shell/page-meta';
import { useLiveData } from '../shell/reload/use-live-data';

export const handle = { fullScreen: true };

export const meta: MetaFunction<typeof loader> = ({ matches, data }) =>
  pageMeta(matches, data && `Director: ${data.event.name}`);

export const loader = loadNightPage;

export const action = recordAct;

export default function Direct(): ReactElement {
  return <DirectorsPage {...useLiveData<typeof loader>()} />;
}
