import { RemixBrowser } from '@remix-run/react';
import { startTransition } from 'react';
import { hydrateRoot } from 'react-dom/client';
import { pageForEmailedLink } from './auth/email/emailed-link';
import { readPageDataWhole } from './shell/offline/whole-answers';
import { POST_TARGETS, PostTargetsContext, type PostTarget } from './ui/forms/post-targets';

// Back may bring a page out of the browser's memory, as it was before its member signed out.
window.addEventListener('pageshow', ({ persisted }) => {
  if (!persisted) return;
  document.body.style.display = 'none';
  location.reload();
});

readPageDataWhole();

const listed = document.querySelector<HTMLMetaElement>(`meta[name=${POST_TARGETS}]`);
const postTargets = JSON.parse(listed?.content ?? '[]') as PostTarget[];

const linkPage = pageForEmailedLink(location);
if (linkPage) location.replace(linkPage);
else {
  startTransition(() => {
    hydrateRoot(
      document,
      <PostTargetsContext.Provider value={postTargets}>
        <RemixBrowser />
      </PostTargetsContext.Provider>,
    );
  });
}
