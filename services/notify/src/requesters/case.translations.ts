import { defineTranslations } from '../templates/translations.js';

export const caseTranslations = defineTranslations({
  en: {
    open: 'Open it',
    table: 'See your cases',
    'received.subject': 'A family asks for your help: {{blood}} at {{hospital}}',
    'received.text':
      'They have handed their request to your helpline. It has no owner until one of you takes it.',
    'returned.subject': 'The helpline has given your request back',
    'returned.text':
      'Its volunteers cannot go on with it. Our search continues, and you can ask another helpline.',
    'due.subject': 'Time to look again: {{blood}} at {{hospital}}',
    'due.text': 'The time that was set for this case has come.',
    'takenBack.subject': 'Taken back by the family: {{blood}} at {{hospital}}',
    'takenBack.text': "It is no longer your helpline's case. Please ring nobody more for it.",
    'handedOver.subject': 'Cases handed over to you: {{cases}}',
    'handedOver.text':
      'You are now their owner, so notices about them come to you. Read the notes first.',
  },
  hi: {
    open: 'खोलें',
    table: 'अपने केस देखें',
    'received.subject': 'एक परिवार ने मदद माँगी है: {{hospital}} में {{blood}}',
    'received.text':
      'उन्होंने अपना अनुरोध आपकी हेल्पलाइन को सौंपा है। जब तक आप में से कोई इसे न ले, इसका कोई ज़िम्मेदार नहीं है।',
    'returned.subject': 'हेल्पलाइन ने आपका अनुरोध लौटा दिया है',
    'returned.text':
      'उसके स्वयंसेवक इस पर आगे काम नहीं कर सकते। हमारी खोज जारी है, और आप दूसरी हेल्पलाइन से कह सकते हैं।',
    'due.subject': 'फिर देखने का समय: {{hospital}} में {{blood}}',
    'due.text': 'इस केस के लिए तय समय हो गया है।',
    'takenBack.subject': 'परिवार ने वापस लिया: {{hospital}} में {{blood}}',
    'takenBack.text': 'अब यह आपकी हेल्पलाइन का केस नहीं है। कृपया इसके लिए और किसी को फ़ोन न करें।',
    'handedOver.subject': 'आपको सौंपे गए केस: {{cases}}',
    'handedOver.text': 'अब आप इनके ज़िम्मेदार हैं, इसलिए इनकी सूचनाएँ आपको आएँगी। पहले नोट पढ़ लें।',
  },
});
