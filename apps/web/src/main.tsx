import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { matchRoutes } from 'react-router-dom';
import { App } from './app/app';
import { loadScreen } from './app/load-screen';
import { readFirst } from './app/read-first';
import { SCREENS } from './app/screens';
import { TIMINGS } from './app/timings';
import { dropExpiredDrafts } from './drafts/draft-store';
import { hasTexts, startI18n } from './i18n/i18n';
import { followOtherTabs } from './session/session';

const root = document.getElementById('root');
if (!root) throw new Error('index.html has no #root.');

const texts = startI18n();
const first = matchRoutes(SCREENS, window.location)?.[0];
const screen = first ? [readFirst(first), loadScreen(first.route)] : [];
void Promise.allSettled([...screen, texts]).then(() => {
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
