import { defineTranslations } from '../templates/translations.js';

export const abuseTranslations = defineTranslations({
  en: {
    'held.subject': 'Your VeerSetu account is held for review',
    'held.why':
      'More than one member has reported your account. That is not a finding against you: an administrator will look, and we will mail you the outcome.',
    'held.cannot':
      'Until then you get no alerts and cannot say yes to a request. If you had a pledge, it has been released.',
    'held.can':
      'You can still ask for blood, and your open requests go on. Donors who say yes will call you, since you will not see their numbers.',
    'held.action': 'Tell us your side',
    'released.subject': 'The hold on your VeerSetu account has ended',
    'released.text':
      'An administrator has reviewed the reports and released your account. Everything works as before, and we are sorry for the trouble.',
    'released.action': 'Open your donor page',
    'review.subject': 'Please review {{userName}}, who is held after reports',
    'review.text':
      'Different members have reported {{userName}}. The account stays held until an administrator releases it or upholds the reports.',
    'review.action': 'Open the reviews',
    'flagged.subject': 'Please check a request: {{blood}} at {{hospital}}',
    'flagged.samePatient':
      'Another member has also asked for blood for this patient. It may be a relative, or someone who copied the appeal. Nothing has been stopped.',
    'flagged.requesterHeld':
      "A member who is suspended or held for review has filed this request. Donors are being alerted, and their numbers are kept from the requester. Please check the hospital's form.",
    'flagged.open': 'Open the request',
  },
  hi: {
    'held.subject': 'आपके वीरसेतु खाते पर जाँच होने तक रोक है',
    'held.why':
      'एक से ज़्यादा सदस्यों ने आपके खाते की शिकायत की है। यह आपके ख़िलाफ़ फ़ैसला नहीं है: एक एडमिनिस्ट्रेटर जाँच करेंगे, और हम आपको नतीजा मेल करेंगे।',
    'held.cannot':
      'तब तक आपको अलर्ट नहीं आएँगे और आप किसी अनुरोध पर हाँ नहीं कह सकेंगे। आपका कोई वादा था तो वह हटा दिया गया है।',
    'held.can':
      'आप अब भी रक्त माँग सकते हैं, और आपके खुले अनुरोध चलते रहेंगे। हाँ कहने वाले रक्तदाता आपको ख़ुद फ़ोन करेंगे, क्योंकि आपको उनके नंबर नहीं दिखेंगे।',
    'held.action': 'अपना पक्ष बताएँ',
    'released.subject': 'आपके वीरसेतु खाते से रोक हट गई है',
    'released.text':
      'एक एडमिनिस्ट्रेटर ने शिकायतें जाँचकर आपके खाते से रोक हटा दी है। सब कुछ पहले की तरह चलेगा। असुविधा के लिए हमें खेद है।',
    'released.action': 'अपना रक्तदाता पेज खोलें',
    'review.subject': 'कृपया {{userName}} की जाँच करें: शिकायतों के बाद खाते पर रोक है',
    'review.text':
      'अलग-अलग सदस्यों ने {{userName}} की शिकायत की है। जब तक कोई एडमिनिस्ट्रेटर रोक नहीं हटाते या शिकायतें सही नहीं ठहराते, रोक बनी रहेगी।',
    'review.action': 'जाँच की सूची खोलें',
    'flagged.subject': 'कृपया यह अनुरोध जाँचें: {{hospital}} में {{blood}}',
    'flagged.samePatient':
      'इसी मरीज़ के लिए किसी और सदस्य ने भी रक्त माँगा है। वह कोई रिश्तेदार हो सकता है, या कोई जिसने अपील की नक़ल की हो। कुछ भी रोका नहीं गया है।',
    'flagged.requesterHeld':
      'यह अनुरोध ऐसे सदस्य का है जिसके खाते पर रोक है। रक्तदाताओं को सूचना जा रही है, पर उनके नंबर अनुरोधकर्ता को नहीं दिखेंगे। कृपया अस्पताल का फ़ॉर्म जाँचें।',
    'flagged.open': 'अनुरोध खोलें',
  },
});
