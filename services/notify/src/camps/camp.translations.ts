import { defineTranslations } from '../templates/translations.js';

export const campTranslations = defineTranslations({
  en: {
    host: 'Held by',
    when: 'When',
    where: 'Where',
    centre: 'Blood centre',
    'invitation.subject': 'Blood donation camp in {{city}} on {{date}}',
    'invitation.text': 'There is a camp near you, and by our records you can give on that day.',
    'invitation.open': 'Say that you will come',
    'suspended.subject': 'The camp on {{date}} is on hold',
    'suspended.text':
      'Please do not set out for this camp unless we write again to say that it is on.',
    'listed.subject': 'The camp on {{date}} is on again',
    'listed.text': 'This camp was on hold, and now goes ahead as planned.',
    'cancelled.subject': 'Cancelled: the blood donation camp on {{date}}',
    'cancelled.text': 'This camp will not take place, so please do not travel to it. We are sorry.',
    'cancelled.open': 'Find another camp',
    'changed.subject': 'Changed: the blood donation camp on {{date}}',
    'changed.text':
      'The hours or the blood centre of this camp have changed. Please check them before you set out.',
    'changed.open': 'See the camp',
    'join.text':
      'VeerSetu tells you when a patient near you needs your blood group, and never before you have rested. It is free. Join with this address, and this donation will be in your record.',
    'join.open': 'Join VeerSetu',
    'join.note':
      'The camp or the blood centre gave us your address for this certificate. We will not write again unless you join.',
  },
  hi: {
    host: 'आयोजक',
    when: 'कब',
    where: 'कहाँ',
    centre: 'ब्लड सेंटर',
    'invitation.subject': '{{date}} को {{city}} में रक्तदान शिविर',
    'invitation.text':
      'आपके पास एक शिविर लग रहा है, और हमारे रिकॉर्ड के अनुसार आप उस दिन रक्तदान कर सकते हैं।',
    'invitation.open': 'बताएँ कि आप आएँगे',
    'suspended.subject': '{{date}} का शिविर अभी रोक दिया गया है',
    'suspended.text': 'जब तक हम दोबारा न लिखें कि यह शिविर हो रहा है, कृपया इसके लिए न निकलें।',
    'listed.subject': '{{date}} का शिविर फिर से हो रहा है',
    'listed.text': 'यह शिविर रोक दिया गया था, और अब तय कार्यक्रम के अनुसार होगा।',
    'cancelled.subject': 'रद्द: {{date}} का रक्तदान शिविर',
    'cancelled.text': 'यह शिविर नहीं लगेगा, इसलिए कृपया वहाँ न जाएँ। हमें खेद है।',
    'cancelled.open': 'दूसरा शिविर खोजें',
    'changed.subject': 'बदलाव: {{date}} का रक्तदान शिविर',
    'changed.text': 'इस शिविर का समय या ब्लड सेंटर बदल गया है। निकलने से पहले देख लें।',
    'changed.open': 'शिविर देखें',
    'join.text':
      'जब आपके पास किसी मरीज़ को आपके ब्लड ग्रुप की ज़रूरत होती है, तो वीरसेतु आपको बताता है, पर आपका आराम पूरा होने से पहले कभी नहीं। यह मुफ़्त है। इसी ईमेल से जुड़ें, तो यह रक्तदान आपके रिकॉर्ड में आ जाएगा।',
    'join.open': 'वीरसेतु से जुड़ें',
    'join.note':
      'शिविर या ब्लड सेंटर ने इस प्रमाणपत्र के लिए हमें आपका ईमेल दिया है। आपके जुड़े बिना हम दोबारा नहीं लिखेंगे।',
  },
});
