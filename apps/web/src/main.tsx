import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { matchRoutes } from 'react-router-dom';
import { App } from './app/app';
import { loadScreen } from './app/load-screen';
import { SCREENS } from './app/screens';
import { TIMINGS } from './app/timings';
import { dropExpiredDrafts } from './drafts/draft-store';
import { formatTime } from './i18n/format';
import { hasTexts, startI18n } from './i18n/i18n';
import { followOtherTabs } from './session/session';

const root = document.getElementById('root');
if (!root) throw new Error('index.html has no #root.');

const texts = startI18n();
const first = matchRoutes(SCREENS, window.location)?.[0];
const search = new URLSearchParams(window.location.search);
const read = first?.route.load().then(({ readFirst }) => {
  const answer = readFirst?.(first.params, search);
  // Intl loads its tables for the first date that it writes. That fits in the wait for the answer.
  if (answer) formatTime(new Date());
  return answer;
});
void Promise.allSettled([texts, read, first && loadScreen(first.route)]).then(() => {
  if (hasTexts(['common'])) {
    createRoot(root).render(
      <StrictMode>
        <App />
      </StrictMode>,
    );
  } else {
    // The network dropped before there were words to say so with.
    setTimeout(() => window.location.reload(), TIMINGS.popup);
  }
});

followOtherTabs();
dropExpiredDrafts();
