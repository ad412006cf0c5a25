import { PATHS } from './paths';
import { screen, type Screen } from './screen';

/** The table of routes: one line a screen. */
// prettier-ignore
export const SCREENS: Screen[] = [
  screen(PATHS.login, 'anyone', ['auth'], () => import('../features/auth/login-page')),
  screen(PATHS.signUp, 'anyone', ['auth'], () => import('../features/auth/sign-up-page')),
  screen(PATHS.codeLogin, 'anyone', ['auth'], () => import('../features/auth/code-login-page')),
  screen(PATHS.resetRequest, 'anyone', ['auth'], () => import('../features/auth/reset-request-page')),
  screen(PATHS.recoverUsername, 'anyone', ['auth'], () => import('../features/auth/recover-username-page')),
  screen(PATHS.setPassword, 'anyone', ['auth'], () => import('../features/auth/set-password-page')),
  screen(PATHS.profile, 'member', ['profile'], () => import('../features/profile/profile-page')),
  screen(PATHS.confirmEmail, 'anyone', ['profile'], () => import('../features/profile/confirm-email-page')),
  screen(PATHS.unsubscribe, 'anyone', ['profile'], () => import('../features/profile/unsubscribe-page')),

  screen('*', 'anyone', [], () => import('../shell/not-found-page')),
];
