import type { Actor } from '@veersetu/contracts/call';

/** The chat makes the page's own calls, so the same rules hold. The proved number stands for the session. */
export const actorFor = (uid: string): Actor => ({ uid, role: 'USER', credentialId: 'whatsapp' });
