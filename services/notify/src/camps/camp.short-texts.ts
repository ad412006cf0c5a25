import { defineShortTexts } from '../templates/short-text.js';

export const campShortTexts = defineShortTexts({
  campInvitation: {
    purpose: 'bulk',
    en: 'VeerSetu: There is a blood donation camp in {{city}} on {{date}}. Will you come? {{link}}',
    hi: 'VeerSetu: {{date}} को {{city}} में रक्तदान शिविर है। क्या आप आएँगे? {{link}}',
  },
  campOff: {
    en: 'VeerSetu: The camp on {{date}} is not going ahead. Please do not travel to it. {{link}}',
    hi: 'VeerSetu: {{date}} का शिविर नहीं हो रहा है। कृपया वहाँ न जाएँ। {{link}}',
  },
  campOnAgain: {
    en: 'VeerSetu: The camp on {{date}} is on again, as planned. {{link}}',
    hi: 'VeerSetu: {{date}} का शिविर अब तय समय पर होगा। {{link}}',
  },
  campChanged: {
    en: 'VeerSetu: The camp has changed its day, hours or place. Check before you set out: {{link}}',
    hi: 'VeerSetu: शिविर का दिन, समय या जगह बदल गई है। निकलने से पहले देख लें: {{link}}',
  },
});
