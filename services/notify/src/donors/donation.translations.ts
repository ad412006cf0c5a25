import { defineTranslations } from '../templates/translations.js';

export const donationTranslations = defineTranslations({
  en: {
    'thanks.subject': 'The patient at {{hospital}} has all the blood they needed',
    'thanks.text': 'Every unit has now been given, and one of them was yours. Thank you.',
    'certificate.subject': 'Your blood donation certificate',
    'certificate.text':
      'Thank you, {{name}}, for giving blood at {{place}} on {{date}}. Your certificate is attached.',
    'certificate.open': 'View your certificate',
    'certificate.verify': 'The page where anyone can verify it',
    'rested.subject': 'You can give blood again',
    'rested.platelets': 'You can give platelets again',
    'rested.plasma': 'You can give plasma again',
    'rested.text':
      'Your rest since your last donation ends today. We will tell you when someone nearby needs you.',
    'rested.open': 'See who needs blood near you',
  },
  hi: {
    'thanks.subject': '{{hospital}} के मरीज़ को ज़रूरत का पूरा रक्त मिल गया है',
    'thanks.text': 'सभी यूनिट मिल चुकी हैं, और उनमें से एक आपकी थी। धन्यवाद।',
    'certificate.subject': 'आपका रक्तदान प्रमाणपत्र',
    'certificate.text':
      '{{name}}, {{date}} को {{place}} में रक्तदान करने के लिए धन्यवाद। आपका प्रमाणपत्र साथ में है।',
    'certificate.open': 'अपना प्रमाणपत्र देखें',
    'certificate.verify': 'वह पेज जहाँ कोई भी इसकी जाँच कर सकता है',
    'rested.subject': 'आप फिर से रक्तदान कर सकते हैं',
    'rested.platelets': 'आप फिर से प्लेटलेट्स दे सकते हैं',
    'rested.plasma': 'आप फिर से प्लाज़्मा दे सकते हैं',
    'rested.text':
      'पिछले रक्तदान के बाद का आपका आराम आज पूरा हुआ। आसपास किसी को आपकी ज़रूरत होगी तो हम बताएँगे।',
    'rested.open': 'देखें कि आपके पास किसे रक्त चाहिए',
  },
});
