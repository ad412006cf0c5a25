import { defineShortTexts } from '../templates/short-text.js';

export const pledgeShortTexts = defineShortTexts({
  pledgeContact: {
    en: 'VeerSetu: Thank you. Please ring the family of {{name}} now on {{phone}}. Details: {{link}}',
    hi: 'VeerSetu: धन्यवाद। {{name}} के परिवार को अभी {{phone}} पर फ़ोन करें। {{link}}',
  },
  pledgeStandby: {
    en: 'VeerSetu: You are on standby for {{name}}. Ring {{phone}} before you set out. {{link}}',
    hi: 'VeerSetu: आप {{name}} के लिए स्टैंडबाय पर हैं। निकलने से पहले {{phone}} पर फ़ोन करें। {{link}}',
  },
  pledgeNeeded: {
    en: 'VeerSetu: You are now needed at {{hospital}}. Please ring the family on {{phone}}. {{link}}',
    hi: 'VeerSetu: अब {{hospital}} में आपकी ज़रूरत है। परिवार को {{phone}} पर फ़ोन करें। {{link}}',
  },
  pledgeReminder: {
    en: 'VeerSetu: You are expected at {{hospital}} by {{time}}. Eat first, and carry an ID. {{link}}',
    hi: 'VeerSetu: {{hospital}} में {{time}} तक आपका इंतज़ार है। कुछ खाकर, पहचान पत्र लेकर जाएँ। {{link}}',
  },
  pledgeAmended: {
    en: 'VeerSetu: The request at {{hospital}} has changed. Check it before you set out: {{link}}',
    hi: 'VeerSetu: {{hospital}} का अनुरोध बदला है। निकलने से पहले देख लें: {{link}}',
  },
  didYouDonate: {
    en: 'VeerSetu: Did you donate at {{hospital}}? Tell us, for your certificate and your rest: {{link}}',
    hi: 'VeerSetu: क्या आपने {{hospital}} में रक्तदान किया? प्रमाणपत्र के लिए बताएँ: {{link}}',
  },
  pledgeNotCome: {
    en: 'VeerSetu: Your pledge at {{hospital}} has ended. If you did donate, ask the family to confirm it.',
    hi: 'VeerSetu: {{hospital}} में आपका वादा ख़त्म हुआ। रक्तदान किया हो, तो परिवार से पुष्टि करने को कहें।',
  },
  pledgeTurnedAway: {
    en: 'VeerSetu: Thank you for going to {{hospital}}. We have paused your alerts for a while. {{link}}',
    hi: 'VeerSetu: {{hospital}} जाने के लिए धन्यवाद। आपके अलर्ट कुछ दिन रुके रहेंगे। {{link}}',
  },
  pledgeReleased: {
    en: 'VeerSetu: You are no longer needed at {{hospital}}. Please do not travel. Thank you for saying yes.',
    hi: 'VeerSetu: {{hospital}} में अब आपकी ज़रूरत नहीं है। कृपया न जाएँ। धन्यवाद।',
  },
  pledgeUnverified: {
    en: 'VeerSetu: Please ring the family of {{name}} on {{phone}}. Nobody has checked this request yet. {{link}}',
    hi: 'VeerSetu: {{name}} के परिवार को {{phone}} पर फ़ोन करें। इस अनुरोध की अभी जाँच नहीं हुई है। {{link}}',
  },
  pledgeLate: {
    en: 'VeerSetu: You would come after the deadline, so ring the family of {{name}} on {{phone}} first. {{link}}',
    hi: 'VeerSetu: आप तय समय के बाद पहुँचेंगे, इसलिए पहले {{name}} के परिवार को {{phone}} पर फ़ोन करें। {{link}}',
  },
  pledgeAskedAgain: {
    en: 'VeerSetu: The place or the day has changed. Can you still come to {{hospital}}? Please answer again: {{link}}',
    hi: 'VeerSetu: जगह या दिन बदल गया है। क्या आप अब भी {{hospital}} आ सकते हैं? फिर जवाब दें: {{link}}',
  },
  transfusionMoved: {
    en: 'VeerSetu: The transfusion at {{hospital}} is put off to {{date}}. Please do not travel now.',
    hi: 'VeerSetu: {{hospital}} में ट्रांसफ़्यूज़न {{date}} तक टल गया है। कृपया अभी न जाएँ।',
  },
  doNotTravel: {
    en: 'VeerSetu: The request at {{hospital}} is closed. Please do not travel or ring the family.',
    hi: 'VeerSetu: {{hospital}} का अनुरोध बंद हो गया है। कृपया न जाएँ, और परिवार को फ़ोन न करें।',
  },
  noLongerNeeded: {
    en: 'VeerSetu: The request at {{hospital}} has ended. Please do not travel. If you did donate, tell us: {{link}}',
    hi: 'VeerSetu: {{hospital}} का अनुरोध ख़त्म हुआ। कृपया न जाएँ। रक्तदान कर चुके हों, तो बताएँ: {{link}}',
  },
});
