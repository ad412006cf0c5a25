import { defineTranslations } from '../templates/translations.js';

export const accountTranslations = defineTranslations({
  en: {
    username: 'Username',
    setPassword: 'Set your password',
    worksForHours: 'The link works once, for {{hours}} hours.',
    worksForMinutes: 'The link works once, for {{minutes}} minutes.',
    notYou: 'If you did not ask for this, ignore this mail. Nothing will change.',
    'welcome.subject': 'Welcome to VeerSetu',
    'welcome.signUp':
      'Your account is ready. Set a password and complete your profile, and we will tell you when someone nearby needs your blood group.',
    'welcome.code':
      'We made an account for you when you signed in with a code. You can always sign in that way, or set a password now.',
    'welcome.invitation':
      'Thank you for joining. You can always sign in with a code mailed to this address, or set a password now.',
    'welcome.operator': 'You have been made an administrator. Set a password to sign in.',
    'reset.subject': 'Set a new VeerSetu password',
    'reset.text': 'Use the link below to choose a new password. It signs you out everywhere.',
    'changed.subject': 'Your VeerSetu password was changed',
    'changed.text':
      'The password of {{userName}} was just changed. If that was not you, ask for a new password at once.',
    'changed.action': 'Ask for a new password',
    'contact.subject': 'The way you sign in to VeerSetu has changed',
    'contact.text':
      'The e-mail address or the mobile number that signs in to {{username}} was added, changed or removed. If that was not you, check it in your profile, sign your other devices out, and tell us.',
    'contact.action': 'See where I am signed in',
    'secondFactor.on': 'Your VeerSetu second factor was turned on',
    'secondFactor.off': 'Your VeerSetu second factor was turned off',
    'secondFactor.text':
      'This changes how {{userName}} signs in. If you did not expect it, tell whoever runs this site at once, and set a new password.',
    'username.subject': 'Your VeerSetu username',
    'username.action': 'Sign in',
    'email.subject': 'Confirm your new e-mail address',
    'email.text': '{{userName}} asked to use this address for VeerSetu from now on.',
    'email.action': 'Confirm this address',
    'moving.subject': 'Your VeerSetu account is about to move to another address',
    'moving.text':
      'Someone signed in as {{userName}} asked to use another e-mail address. If that was not you, set a new password at once: that cancels the change and signs them out.',
    'moved.subject': 'Your VeerSetu account has moved to another address',
    'moved.text':
      'Mail for {{userName}} now goes to another address, and no longer to this one. If that was not you, tell whoever runs this site at once.',
    'code.subject': 'Your VeerSetu sign-in code',
    'code.text':
      'Type this code on the page where you asked for it. It works for {{minutes}} minutes. Do not tell it to anyone: we will never ask for it.',
  },
  hi: {
    username: 'यूज़रनेम',
    setPassword: 'अपना पासवर्ड बनाएँ',
    worksForHours: 'यह लिंक एक बार, {{hours}} घंटे तक काम करेगा।',
    worksForMinutes: 'यह लिंक एक बार, {{minutes}} मिनट तक काम करेगा।',
    notYou: 'अगर यह आपने नहीं माँगा है, तो इस मेल को अनदेखा करें। कुछ नहीं बदलेगा।',
    'welcome.subject': 'वीरसेतु में आपका स्वागत है',
    'welcome.signUp':
      'आपका खाता तैयार है। पासवर्ड बनाएँ और अपनी प्रोफ़ाइल पूरी करें। आसपास किसी को आपके ब्लड ग्रुप की ज़रूरत होगी तो हम आपको बताएँगे।',
    'welcome.code':
      'कोड से साइन इन करने पर हमने आपका खाता बना दिया है। आप हमेशा इसी तरह साइन इन कर सकते हैं, या अभी पासवर्ड बना सकते हैं।',
    'welcome.invitation':
      'जुड़ने के लिए धन्यवाद। आप इस पते पर आए कोड से कभी भी साइन इन कर सकते हैं, या अभी पासवर्ड बना सकते हैं।',
    'welcome.operator': 'आपको एडमिनिस्ट्रेटर बनाया गया है। साइन इन करने के लिए पासवर्ड बनाएँ।',
    'reset.subject': 'वीरसेतु का नया पासवर्ड बनाएँ',
    'reset.text': 'नीचे दिए लिंक से नया पासवर्ड चुनें। इससे आप हर जगह से साइन आउट हो जाएँगे।',
    'changed.subject': 'आपका वीरसेतु पासवर्ड बदल गया है',
    'changed.text':
      '{{userName}} का पासवर्ड अभी बदला गया है। अगर यह आपने नहीं किया, तो तुरंत नया पासवर्ड माँगें।',
    'changed.action': 'नया पासवर्ड माँगें',
    'contact.subject': 'वीरसेतु में आपके साइन इन का तरीक़ा बदला है',
    'contact.text':
      '{{username}} में साइन इन करने वाला ई-मेल पता या मोबाइल नंबर जोड़ा, बदला या हटाया गया है। अगर यह आपने नहीं किया, तो प्रोफ़ाइल में इसे जाँचें, बाकी डिवाइस से साइन आउट करें, और हमें बताएँ।',
    'contact.action': 'देखें, मैं कहाँ साइन इन हूँ',
    'secondFactor.on': 'आपका वीरसेतु दो-चरणीय साइन-इन चालू किया गया',
    'secondFactor.off': 'आपका वीरसेतु दो-चरणीय साइन-इन बंद किया गया',
    'secondFactor.text':
      'इससे {{userName}} के साइन इन करने का तरीका बदल गया है। अगर आपको इसकी उम्मीद नहीं थी, तो तुरंत इस साइट के संचालक को बताएँ और नया पासवर्ड बनाएँ।',
    'username.subject': 'आपका वीरसेतु यूज़रनेम',
    'username.action': 'साइन इन करें',
    'email.subject': 'अपने नए ई-मेल पते की पुष्टि करें',
    'email.text': '{{userName}} ने वीरसेतु के लिए अब से यह पता इस्तेमाल करने का अनुरोध किया है।',
    'email.action': 'इस पते की पुष्टि करें',
    'moving.subject': 'आपके वीरसेतु खाते का ई-मेल पता बदलने वाला है',
    'moving.text':
      '{{userName}} के खाते से ई-मेल पता बदलने का अनुरोध हुआ है। अगर यह आपने नहीं किया, तो तुरंत नया पासवर्ड बनाएँ: इससे यह बदलाव रद्द हो जाएगा और अनुरोध करने वाला साइन आउट हो जाएगा।',
    'moved.subject': 'आपके वीरसेतु खाते का ई-मेल पता बदल गया है',
    'moved.text':
      '{{userName}} के मेल अब इस पते पर नहीं, दूसरे पते पर जाएँगे। अगर यह आपने नहीं किया, तो तुरंत इस साइट के संचालक को बताएँ।',
    'code.subject': 'आपका वीरसेतु साइन-इन कोड',
    'code.text':
      'यह कोड उसी पेज पर लिखें जहाँ आपने इसे माँगा था। यह {{minutes}} मिनट तक काम करेगा। इसे किसी को न बताएँ: हम इसे कभी नहीं पूछेंगे।',
  },
});
