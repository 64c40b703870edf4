import { RemixBrowser } from '@remix-run/react';
import { startTransition } from 'react';
import { hydrateRoot } from 'react-dom/client';
import { pageForEmailedLink } from './auth/email/emailed-link';
import { providePagelessRoutes } from './shell/offline/pageless-routes';
import { readPageDataWhole } from './shell/offline/whole-answers';

// Back may bring a page out of the browser's memory, as it was before its member signed out.
window.addEventListener('pageshow', ({ persisted }) => {
  if (!persisted) return;
  document.body.style.display = 'none';
  location.reload();
});

readPageDataWhole();
providePagelessRoutes();

const linkPage = pageForEmailedLink(location);
if (linkPage) location.replace(linkPage);
else {
  startTransition(() => {
    hydrateRoot(document, <RemixBrowser />);
  });
}
