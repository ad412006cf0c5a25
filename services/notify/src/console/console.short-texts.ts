import { defineShortTexts } from '../templates/short-text.js';

export const consoleShortTexts = defineShortTexts({
  donorInvitation: {
    purpose: 'bulk',
    only: 'sms',
    en: 'VeerSetu: {{name}} asked us to invite you. May we tell you when someone nearby needs your blood group? {{link}}',
    hi: 'VeerSetu: {{name}} ने आपको न्योता भेजा है। पास में आपके ग्रुप का रक्त चाहिए हो, तो क्या हम बताएँ? {{link}}',
  },
  accountSuspended: {
    en: 'VeerSetu: Your account is suspended, and any pledge is released. If this is a mistake: {{link}}',
    hi: 'VeerSetu: आपका खाता निलंबित है, और कोई वादा था तो हट गया है। यह ग़लती हो, तो बताएँ: {{link}}',
  },
  accountRestored: {
    en: 'VeerSetu: Your account is open again. You can sign in and get alerts as before.',
    hi: 'VeerSetu: आपका खाता फिर खुल गया है। आप पहले की तरह साइन इन कर सकते हैं।',
  },
  donationRevoked: {
    en: 'VeerSetu: Your donation of {{date}} was revoked, with its certificate. If you did give, record it: {{link}}',
    hi: 'VeerSetu: {{date}} का आपका रक्तदान और उसका प्रमाणपत्र रद्द हुआ है। आपने रक्त दिया था, तो दर्ज करें: {{link}}',
  },
});
