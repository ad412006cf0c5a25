import { defineTranslations } from '../templates/translations.js';

export const circleTranslations = defineTranslations({
  en: {
    open: 'Open the circle',
    openOrLeave: 'See the calendar, or leave the circle',
    giveBy: 'Please give by',
    yes: 'Yes, I will give',
    no: 'Not this time',
    size: 'Donors in your circle: {{size}}. It works best with {{min}} to {{max}}.',
    gap: "Too few members will be rested for the transfusion on {{date}}. Share the circle's link to fill that gap; otherwise we will alert other donors for it.",
    noGap: 'Every transfusion in the calendar has its donors.',
    'turn.subject': 'It is your turn in the care circle at {{hospital}}',
    'turn.text':
      'The next transfusion is near, and it is your turn. If you cannot give, please say no now, so that the others have time.',
    'rest.subject': 'Can you step in for your care circle at {{hospital}}?',
    'rest.text': 'The next transfusion still needs a donor, so we are asking every rested member.',
    'matching.subject': 'We are now asking other donors for {{blood}}',
    'matching.text':
      'Your circle has not covered the next transfusion, so we are alerting donors near the hospital too. Members can still say yes.',
    'matching.action': 'See your request',
    'welcome.subject': 'You have joined the care circle at {{hospital}}',
    'welcome.text':
      'Thank you. We will mail you {{days}} days before a transfusion when it is your turn, and never while you rest. You can always say no.',
    'welcome.turn': 'As things stand, your first turn is for {{date}}.',
    'joined.subject': '{{name}} has joined your care circle',
    'joined.check':
      "If this is a blood relative of the patient, or someone whom you do not want, remove them on the circle's page.",
    'left.subject': 'A donor has left your care circle',
    'removed.subject': 'You are no longer in the care circle at {{hospital}}',
    'removed.text':
      'The carer has taken you off the circle, so it will not ask you again. Thank you for offering.',
    'closed.subject': 'The care circle at {{hospital}} has closed',
    'closed.text': 'It will not ask you again. Thank you for standing by this patient.',
    'unattended.text':
      'Its last {{requests}} requests expired with no donation confirmed, so it will send no more. If the patient still needs blood, please start a new circle or send a request.',
    'false.text':
      'An administrator closed its request, so it will send no more. If that is a mistake, please contact us.',
  },
  hi: {
    open: 'सर्कल खोलें',
    openOrLeave: 'कैलेंडर देखें, या सर्कल छोड़ें',
    giveBy: 'रक्तदान कब तक करें',
    yes: 'हाँ, मुझे रक्त देना है',
    no: 'इस बार नहीं',
    size: 'आपके सर्कल में रक्तदाता: {{size}}। {{min}} से {{max}} हों तो सबसे अच्छा है।',
    gap: '{{date}} को रक्त चढ़ना है, और तब पर्याप्त सदस्य उपलब्ध नहीं होंगे। यह कमी भरने के लिए सर्कल का लिंक भेजें; नहीं तो हम दूसरे रक्तदाताओं को सूचना भेजेंगे।',
    noGap: 'कैलेंडर की हर तारीख़ के लिए रक्तदाता हैं।',
    'turn.subject': '{{hospital}} के केयर सर्कल में आपकी बारी है',
    'turn.text':
      'रक्त चढ़ने की अगली तारीख़ पास है, और बारी आपकी है। अगर आप नहीं दे सकते तो अभी मना कर दें, ताकि बाक़ी लोगों को समय मिले।',
    'rest.subject': 'क्या आप {{hospital}} के अपने केयर सर्कल के लिए आगे आ सकते हैं?',
    'rest.text': 'अगली बार रक्त चढ़ाने के लिए अभी रक्तदाता चाहिए, इसलिए हम हर उपलब्ध सदस्य से पूछ रहे हैं।',
    'matching.subject': 'अब हम {{blood}} के लिए दूसरे रक्तदाताओं से पूछ रहे हैं',
    'matching.text':
      'अगली तारीख़ के लिए आपके सर्कल से पूरा इंतज़ाम नहीं हुआ, इसलिए हम अस्पताल के पास के रक्तदाताओं को भी सूचना भेज रहे हैं। सदस्य अब भी हाँ कह सकते हैं।',
    'matching.action': 'अपना अनुरोध देखें',
    'welcome.subject': 'आप {{hospital}} के केयर सर्कल से जुड़ गए हैं',
    'welcome.text':
      'धन्यवाद। आपकी बारी होने पर हम रक्त चढ़ने से {{days}} दिन पहले मेल करेंगे, और आपके आराम के दिनों में कभी नहीं। आप कभी भी मना कर सकते हैं।',
    'welcome.turn': 'अभी के हिसाब से आपकी पहली बारी {{date}} के लिए है।',
    'joined.subject': '{{name}} आपके केयर सर्कल से जुड़े हैं',
    'joined.check':
      'अगर मरीज़ से इनका ख़ून का रिश्ता है, या आप इन्हें नहीं रखना चाहते, तो सर्कल के पेज पर इन्हें हटा दें।',
    'left.subject': 'एक रक्तदाता ने आपका केयर सर्कल छोड़ दिया है',
    'removed.subject': 'अब आप {{hospital}} के केयर सर्कल में नहीं हैं',
    'removed.text':
      'देखभाल करने वाले ने आपको सर्कल से हटा दिया है, इसलिए इसके लिए अब आपसे नहीं पूछा जाएगा। मदद की पेशकश के लिए धन्यवाद।',
    'closed.subject': '{{hospital}} का केयर सर्कल बंद हो गया है',
    'closed.text': 'इसके लिए अब आपसे नहीं पूछा जाएगा। इस मरीज़ का साथ देने के लिए धन्यवाद।',
    'unattended.text':
      'इसके पिछले {{requests}} अनुरोध किसी रक्तदान की पुष्टि के बिना समाप्त हो गए, इसलिए अब यह और अनुरोध नहीं भेजेगा। अगर मरीज़ को अब भी रक्त चाहिए, तो नया सर्कल बनाएँ या अनुरोध भेजें।',
    'false.text':
      'एक एडमिनिस्ट्रेटर ने इसका अनुरोध बंद किया है, इसलिए अब यह और अनुरोध नहीं भेजेगा। अगर यह ग़लती है, तो हमसे संपर्क करें।',
  },
});
