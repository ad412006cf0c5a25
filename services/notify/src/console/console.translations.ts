import { defineTranslations } from '../templates/translations.js';

export const consoleTranslations = defineTranslations({
  en: {
    'invitation.subject': 'May we tell you when someone nearby needs your blood group?',
    'invitation.greeting': 'Dear {{name}},',
    'invitation.anOrganization': 'An organization',
    'invitation.why':
      '{{source}} has you on its list of blood donors, and asked us to invite you to VeerSetu.',
    'invitation.what':
      'If you join, we mail you when a patient near you needs blood that you can give: at most {{alerts}} times in {{days}} days, and never while you rest after a donation. It is free.',
    'invitation.action': 'Check my details and decide',
    'invitation.no':
      'You get no alerts unless you agree. Say no on that page and we delete your details at once; do nothing and we delete them after {{days}} days. The link is yours alone, so please do not forward it.',
    'suspended.subject': 'Your VeerSetu account is suspended',
    'suspended.text':
      'An administrator suspended your account. You cannot sign in, you get no alerts, and any pledge of yours has been released.',
    'suspended.action': 'If this is a mistake, contact us',
    'restored.subject': 'Your VeerSetu account is open again',
    'restored.text': 'The suspension has ended. You can sign in and get alerts as before.',
    'restored.action': 'Sign in',
    'revoked.subject': 'A donation was removed from your record',
    'revoked.text':
      'An administrator revoked the donation recorded at {{place}} on {{date}}, and its certificate is no longer valid. If you did give blood that day, record it on your donor page so that we leave you to rest.',
  },
  hi: {
    'invitation.subject': 'आस-पास किसी को आपके ब्लड ग्रुप की ज़रूरत हो, तो क्या हम आपको बताएँ?',
    'invitation.greeting': 'प्रिय {{name}},',
    'invitation.anOrganization': 'एक संस्था',
    'invitation.why':
      '{{source}} की रक्तदाता सूची में आपका नाम है, और उन्होंने हमसे आपको वीरसेतु पर बुलाने को कहा है।',
    'invitation.what':
      'जुड़ने पर, पास के किसी मरीज़ को ऐसा रक्त चाहिए होगा जो आप दे सकते हैं, तो हम आपको मेल करेंगे: {{days}} दिन में ज़्यादा से ज़्यादा {{alerts}} बार, और रक्तदान के बाद के आराम में कभी नहीं। यह मुफ़्त है।',
    'invitation.action': 'अपनी जानकारी देखें और तय करें',
    'invitation.no':
      'आपकी सहमति के बिना कोई अलर्ट नहीं आएगा। उस पेज पर मना करेंगे तो हम आपकी जानकारी तुरंत मिटा देंगे; कुछ नहीं करेंगे तो {{days}} दिन बाद। यह लिंक सिर्फ़ आपके लिए है, कृपया इसे आगे न भेजें।',
    'suspended.subject': 'आपका वीरसेतु खाता निलंबित है',
    'suspended.text':
      'एक एडमिनिस्ट्रेटर ने आपका खाता निलंबित किया है। आप साइन इन नहीं कर सकते, आपको अलर्ट नहीं आएँगे, और आपका कोई वादा था तो वह हटा दिया गया है।',
    'suspended.action': 'अगर यह ग़लती है, तो हमसे संपर्क करें',
    'restored.subject': 'आपका वीरसेतु खाता फिर चालू है',
    'restored.text': 'निलंबन ख़त्म हो गया है। आप पहले की तरह साइन इन कर सकते हैं और अलर्ट पाएँगे।',
    'restored.action': 'साइन इन करें',
    'revoked.subject': 'आपके रिकॉर्ड से एक रक्तदान हटाया गया है',
    'revoked.text':
      'एक एडमिनिस्ट्रेटर ने {{date}} को {{place}} में दर्ज रक्तदान रद्द कर दिया है, और उसका प्रमाणपत्र अब मान्य नहीं है। अगर आपने उस दिन रक्त दिया था, तो उसे अपने रक्तदाता पेज पर दर्ज करें, ताकि हम आपको आराम करने दें।',
  },
});
