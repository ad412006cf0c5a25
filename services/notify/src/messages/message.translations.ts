import { defineTranslations } from '../templates/translations.js';

export const messageTranslations = defineTranslations({
  en: {
    contact: 'Contact message from {{name}}',
    report: 'Issue report ({{category}}): {{organization}}',
    from: 'From',
    email: 'Email',
    phone: 'Phone',
    about: 'About',
    place: 'Place',
    note: 'These are the words of the sender, not of VeerSetu. Set their status in the console once you have answered.',
    'Donor Issue': 'Donor Issue',
    'Broker Issue': 'Broker Issue',
    'Hospital Problem': 'Hospital Problem',
    'Blood Issue': 'Blood Issue',
    'Employ Issue': 'Employee Issue',
  },
  hi: {
    contact: '{{name}} का संपर्क संदेश',
    report: 'शिकायत ({{category}}): {{organization}}',
    from: 'भेजने वाले',
    email: 'ईमेल',
    phone: 'फ़ोन',
    about: 'किसके बारे में',
    place: 'जगह',
    note: 'ये भेजने वाले के शब्द हैं, वीरसेतु के नहीं। जवाब देने के बाद कंसोल में इसकी स्थिति बदल दें।',
    'Donor Issue': 'रक्तदाता से जुड़ी समस्या',
    'Broker Issue': 'दलाल से जुड़ी समस्या',
    'Hospital Problem': 'अस्पताल से जुड़ी समस्या',
    'Blood Issue': 'रक्त से जुड़ी समस्या',
    'Employ Issue': 'कर्मचारी से जुड़ी समस्या',
  },
});
