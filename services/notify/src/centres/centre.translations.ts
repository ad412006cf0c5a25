import { defineTranslations } from '../templates/translations.js';

export const centreTranslations = defineTranslations({
  en: {
    'atCentre.subject': 'A request at your centre: {{blood}}',
    'atCentre.text':
      'Its donors will appear on your counter as they say yes. If you have this blood in stock, please tell the family.',
    'atCentre.open': 'See the requests at your centre',
    'claimed.subject': '{{hospital}} will receive your donors',
    'claimed.text':
      "This blood centre says that it serves {{typed}}. Its staff can now see the patient's details and your donors, and confirm their donations. If that is wrong, correct the hospital's name on your request.",
    'claimed.open': 'Open your request',
  },
  hi: {
    'atCentre.subject': 'आपके सेंटर में एक अनुरोध: {{blood}}',
    'atCentre.text':
      'रक्तदाता हाँ कहते ही आपके काउंटर पर दिखेंगे। यह रक्त आपके स्टॉक में हो, तो कृपया परिवार को बताएँ।',
    'atCentre.open': 'अपने सेंटर के अनुरोध देखें',
    'claimed.subject': '{{hospital}} आपके रक्तदाताओं को लेगा',
    'claimed.text':
      'इस ब्लड सेंटर के अनुसार {{typed}} का रक्त वहीं से जाता है। अब उसके कर्मचारी मरीज़ की जानकारी और आपके रक्तदाता देख सकते हैं, और रक्तदान की पुष्टि कर सकते हैं। यह ग़लत हो, तो अपने अनुरोध में अस्पताल का नाम सुधारें।',
    'claimed.open': 'अपना अनुरोध खोलें',
  },
});
