import Bowser from 'bowser';

const MAX_AGENT_LENGTH = 300;
const MAX_NAME_LENGTH = 60;

/** Enough for a member to tell their devices apart, and too little to track one. */
export function deviceName(userAgent = ''): string | null {
  if (!userAgent) return null;
  const { browser, os } = Bowser.parse(userAgent.slice(0, MAX_AGENT_LENGTH));
  return [browser.name, os.name].filter(Boolean).join(', ').slice(0, MAX_NAME_LENGTH) || null;
}
