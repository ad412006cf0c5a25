import { defineShortTexts } from '../templates/short-text.js';

export const appealShortTexts = defineShortTexts({
  /** Under the share for bulk, so that a shelf never spends what is kept for patients. */
  appeal: {
    purpose: 'bulk',
    en: 'VeerSetu: {{hospital}} is low on {{blood}}. No emergency. Can you donate? {{link}}',
    hi: 'VeerSetu: {{hospital}} में {{blood}} कम है। आपात स्थिति नहीं। रक्तदान करेंगे? {{link}}',
  },
  appealBooked: {
    en: 'VeerSetu: Thank you. {{hospital}} expects you on {{time}}. Eat first, and carry an ID. {{link}}',
    hi: 'VeerSetu: धन्यवाद। {{hospital}} में {{time}} पर आपका इंतज़ार है। कुछ खाकर, पहचान पत्र लेकर जाएँ। {{link}}',
  },
  appealHoursChanged: {
    en: 'VeerSetu: {{hospital}} has changed its hours. Please choose another time: {{link}}',
    hi: 'VeerSetu: {{hospital}} का समय बदल गया है। कृपया दूसरा समय चुनें: {{link}}',
  },
  appealVisitOff: {
    en: 'VeerSetu: Your booking for the appeal of {{hospital}} has ended. If you did donate, tell us: {{link}}',
    hi: 'VeerSetu: {{hospital}} की अपील के लिए आपकी बुकिंग ख़त्म हुई। रक्तदान कर चुके हों, तो बताएँ: {{link}}',
  },
});
