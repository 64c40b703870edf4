import type { LoaderFunctionArgs } from '@remix-run/node';
import { useLoaderData } from '@remix-run/react';
import type { ReactElement } from 'react';
import { AuthCard } from '../auth/AuthCard';
import { returnFromProvider, type FailedTrip } from '../auth/providers/provider.server';
import { withWay } from '../auth/way';
import { titled } from '../shell/page-meta';
import { ButtonLink } from '../ui/Button';

export const meta = titled('Not signed in');

export function loader(args: LoaderFunctionArgs): Promise<FailedTrip> {
  return returnFromProvider(args);
}

export default function ProviderReturn(): ReactElement {
  const { problem, way } = useLoaderData<typeof loader>();
  return (
    <AuthCard title="That did not sign you in" lead={problem}>
      <ButtonLink variant="primary" wide to={withWay('/sign-in', way)}>
        Back to signing in
      </ButtonLink>
    </AuthCard>
  );
}
