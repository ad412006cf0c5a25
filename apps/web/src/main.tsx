import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { matchRoutes } from 'react-router-dom';
import { App } from './app/app';
import { loadScreen } from './app/load-screen';
import { SCREENS } from './app/screens';
import { dropExpiredDrafts } from './drafts/draft-store';
import { startI18n } from './i18n/i18n';
import { followOtherTabs } from './session/session';

const root = document.getElementById('root');
if (!root) throw new Error('index.html has no #root.');

const texts = startI18n();
const first = matchRoutes(SCREENS, window.location)?.[0]?.route;
void Promise.allSettled([texts, first && loadScreen(first)]).then(() =>
  createRoot(root).render(
    <StrictMode>
      <App />
    </StrictMode>,
  ),
);

followOtherTabs();
dropExpiredDrafts();
