import { Suspense, type ReactNode } from 'react';
import { Provider } from 'react-redux';
import { BrowserRouter, useLocation, useRoutes } from 'react-router-dom';
import { Guard } from '../session/guard';
import { CrashBoundary } from '../shell/crash-boundary';
import { Shell } from '../shell/shell';
import { Loading } from '../ui/loading';
import { LazyScreen } from './load-screen';
import { SCREENS } from './screens';
import { store } from './store';

const ROUTES = SCREENS.map((screen) => ({
  path: screen.path,
  element: (
    <Guard screen={screen}>
      <LazyScreen screen={screen} />
    </Guard>
  ),
}));

function CurrentScreen(): ReactNode {
  const { pathname } = useLocation();
  const element = useRoutes(ROUTES);
  // The key starts each address afresh, and shows at once that a tap has been heard.
  return (
    <CrashBoundary key={pathname}>
      <Suspense fallback={<Loading />}>{element}</Suspense>
    </CrashBoundary>
  );
}

export function App(): ReactNode {
  return (
    <Provider store={store}>
      <BrowserRouter>
        <Shell>
          <CurrentScreen />
        </Shell>
      </BrowserRouter>
    </Provider>
  );
}
