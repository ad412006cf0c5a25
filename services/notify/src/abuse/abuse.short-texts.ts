import { defineShortTexts } from '../templates/short-text.js';

export const abuseShortTexts = defineShortTexts({
  accountHeld: {
    en: 'VeerSetu: Your account is held for review, and any pledge is released. You can still ask for blood. {{link}}',
    hi: 'VeerSetu: आपका खाता जाँच के लिए रोका गया है, और कोई वादा था तो हट गया है। आप रक्त माँग सकते हैं। {{link}}',
  },
  accountReleased: {
    en: 'VeerSetu: The hold on your account has ended. Everything works as before.',
    hi: 'VeerSetu: आपके खाते की रोक हट गई है। सब पहले जैसा चलेगा।',
  },
});
