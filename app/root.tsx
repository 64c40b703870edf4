import { FreshMeta } from './shell/reload/FreshMeta';
import { clubProperties } from './ui/styles/club-colour';
import './ui/styles/tokens.css';
import './ui/styles/base.css';
import type { LinksFunction, LoaderFunctionArgs, MetaFunction } from '@remix-run/node';
import { Links, Outlet, Scripts, ScrollRestoration, useMatches } from '@remix-run/react';
import { useContext, type ReactElement, type ReactNode } from 'react';
import { mayLook } from './http/access/access';
import { Avatars } from './shell/avatars/Avatars';
import { ErrorPage } from './shell/ErrorPage';
import { LiveProvider } from './shell/live/LiveProvider';
import { loadFrame } from './shell/load-frame.server';
import { NonceContext } from './shell/nonce';
import { NativePosts } from './shell/offline/NativePosts';
import { pageMeta } from './shell/page-meta';
import { Refresher } from './shell/reload/Refresher';
import { ServerClock } from './shell/ServerClock';
import { Shell } from './shell/Shell';
import { useFrame, type Frame } from './shell/use-frame';
import { UnsavedEdits } from './ui/forms/UnsavedEdits';
import { useHydrated } from './ui/use-hydrated';

export const links: LinksFunction = () => [
  { rel: 'icon', href: '/icons/icon.svg', type: 'image/svg+xml' },
  { rel: 'apple-touch-icon', href: '/icons/icon-180.png' },
  { rel: 'manifest', href: '/manifest.webmanifest' },
];

export const meta: MetaFunction = ({ matches }) => pageMeta(matches, undefined);

export function loader(args: LoaderFunctionArgs): Promise<Frame> {
  return loadFrame(args);
}

export function Layout({ children }: { children: ReactNode }): ReactElement {
  const nonce = useContext(NonceContext);
  const { viewer, club } = useFrame();
  const page = (
    <ServerClock>
      <Avatars>
        <UnsavedEdits>{children}</UnsavedEdits>
      </Avatars>
    </ServerClock>
  );
  return (
    <Refresher>
      <html lang="en" data-hydrated={useHydrated()} style={clubProperties(club.colour)}>
        <head>
          <meta charSet="utf-8" />
          <meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover" />
          <meta name="theme-color" content="#0d0e13" />
          <FreshMeta />
          <Links />
        </head>
        <body>
          {mayLook(viewer, club) ? (
            <LiveProvider viewerId={viewer?.id ?? null}>{page}</LiveProvider>
          ) : (
            page
          )}
          <NativePosts />
          <ScrollRestoration nonce={nonce} />
          <Scripts nonce={nonce} />
        </body>
      </html>
    </Refresher>
  );
}

export default function App(): ReactElement {
  const fullScreen = useMatches().some(
    ({ handle }) => (handle as { fullScreen?: boolean } | undefined)?.fullScreen,
  );
  return fullScreen ? (
    <Outlet />
  ) : (
    <Shell>
      <Outlet />
    </Shell>
  );
}

export function ErrorBoundary(): ReactElement {
  return (
    <Shell>
      <ErrorPage />
    </Shell>
  );
}
