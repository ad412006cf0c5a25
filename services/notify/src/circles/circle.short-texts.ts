import { defineShortTexts } from '../templates/short-text.js';

export const circleShortTexts = defineShortTexts({
  circleWentToMatching: {
    en: 'VeerSetu: Your circle has not covered the next transfusion, so we are asking other donors too. {{link}}',
    hi: 'VeerSetu: अगले ट्रांसफ़्यूज़न के लिए मंडली से रक्त पूरा नहीं हुआ, इसलिए हम औरों से भी पूछ रहे हैं। {{link}}',
  },
  circleJoined: {
    en: 'VeerSetu: {{name}} has joined your care circle. Remove them if they are a blood relative: {{link}}',
    hi: 'VeerSetu: {{name}} आपकी मंडली में जुड़े हैं। मरीज़ के सगे रिश्तेदार हों, तो उन्हें हटा दें: {{link}}',
  },
  circleLeft: {
    en: 'VeerSetu: A donor has left your care circle. Check its calendar: {{link}}',
    hi: 'VeerSetu: एक रक्तदाता ने आपकी मंडली छोड़ दी है। कैलेंडर देखें: {{link}}',
  },
  circleEnded: {
    en: 'VeerSetu: The care circle at {{hospital}} has ended for you, and will send no more requests.',
    hi: 'VeerSetu: {{hospital}} की मंडली आपके लिए ख़त्म हो गई है, और अब कोई अनुरोध नहीं भेजेगी।',
  },
});
