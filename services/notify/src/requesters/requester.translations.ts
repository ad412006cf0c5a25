import { defineTranslations } from '../templates/translations.js';

export const requesterTranslations = defineTranslations({
  en: {
    follow: 'See your request',
    share: 'A page to share on WhatsApp. It shows no name or phone',
    centres: 'Blood centres near the hospital',
    report: "If a donor asks for money, report them on your request's page.",
    donor: 'Donor',
    group: 'Blood group',
    'opened.subject': 'We are looking for {{blood}} donors',
    'opened.text':
      'We are alerting donors near {{hospital}}, and will tell you as each one says yes.',
    'opened.circle':
      'The next transfusion at {{hospital}} is near. We are asking your care circle first, and will alert other donors if it falls short.',
    'exhausted.subject': 'We have asked every {{blood}} donor within reach',
    'exhausted.text':
      'Your request stays open: donors may still answer, and we will alert anyone who becomes available. Do not wait for us alone. Call the blood centres nearby, and share the request.',
    'atRisk.subject': 'No more donors to ask: {{blood}} at {{hospital}}',
    'atRisk.text': 'This request still lacks pledges, and everyone within reach has been alerted.',
    'atRisk.action': 'Open the request',
    'bombay.subject': 'Rare blood needed: {{blood}} at {{hospital}}',
    'bombay.text':
      'This patient can take Oh blood only. We are alerting Oh donors across India, but they are few. Call the family now, and ask the blood centre to try a rare-donor registry.',
    'pledged.subject': '{{name}} will donate at {{hospital}}',
    'pledged.call': 'Call them now to agree where to meet.',
    'pledged.willCall': 'They have your number, and will call you themselves.',
    'pledged.standby': 'Enough donors had already said yes, so this one is on standby.',
    'pledged.confirm':
      'Once they have given, mark it on your request so that they get their certificate.',
    'lost.subject': '{{name}} is no longer expected',
    'lost.withdrawn': '{{name}} has withdrawn their pledge.',
    'lost.lapsed':
      '{{name}} is long past the time that they gave. If they did donate, you can still confirm it.',
    'lost.notCome': '{{name}} was marked as not having come.',
    'lost.turnedAway': 'The blood centre could not take blood from {{name}}.',
    'lost.released': '{{name}} has been released from their pledge.',
    'lost.searching': 'The place is open again, and we are looking for another donor.',
    'claimed.subject': 'Did {{name}} donate?',
    'claimed.text':
      '{{name}} says that they gave blood at {{hospital}}. Please confirm it, so that the unit is counted and they get their certificate.',
    'fulfilled.subject': 'All the blood that you asked for has been given',
    'fulfilled.text': 'Your request is complete. We wish the patient a full recovery.',
    'expired.subject': 'Your request for {{blood}} has expired',
    'expired.text':
      'Its deadline has passed, so we have stopped looking. If blood is still needed, open the request and add a need. You can still confirm any donation that was made.',
    'cancelled.subject': 'Your request for {{blood}} was closed',
    'cancelled.text': 'An administrator closed it. If that is a mistake, please contact us.',
    addForm:
      "Add a photo of the hospital's form as soon as you have it. Until then we ask only so many donors, and they ring you.",
    'capped.subject': "Add the hospital's form, so that we can ask more donors",
    'capped.text':
      "We have alerted as many donors as we can without the form from {{hospital}}. Add a photo of it on your request's page, and the search goes on at once.",
    'unverified.subject': 'The search has stopped for lack of a form: {{blood}} at {{hospital}}',
    'unverified.text':
      'This request has no hospital form, and has used the alerts that it may have without one. Ring the family. If the need is real, vouch for it on its page.',
    'pledged.lateSubject': '{{name}} can come to {{hospital}}, but after your deadline',
    'pledged.late':
      'That is after your deadline, so we do not count this donor, and keep looking for one who can come in time.',
    'pledged.notCome': 'This donor said yes before, and was marked as not having come.',
    'pledged.turnedAway': 'This donor said yes before, and the blood centre turned them away.',
    'lost.exhausted':
      'The place is open again, and we have nobody more to ask just now. Call the blood centres, and share the request.',
    'claimed.false':
      '{{name}} says that they gave blood at {{hospital}}, on a request that was closed as false. Only an administrator or the blood centre can confirm it.',
    outsideArea:
      'Our donors are mostly in {{area}}, and few are near this hospital. Do not wait for us: ring the blood centres too.',
  },
  hi: {
    follow: 'अपना अनुरोध देखें',
    share: 'व्हाट्सऐप पर भेजने के लिए पेज। इसमें कोई नाम या फ़ोन नंबर नहीं दिखता',
    centres: 'अस्पताल के पास के ब्लड सेंटर',
    report: 'कोई रक्तदाता पैसे माँगे, तो अपने अनुरोध के पेज पर उसकी शिकायत करें।',
    donor: 'रक्तदाता',
    group: 'ब्लड ग्रुप',
    'opened.subject': 'हम {{blood}} के रक्तदाता खोज रहे हैं',
    'opened.text': 'हम {{hospital}} के पास के रक्तदाताओं से पूछ रहे हैं। किसी के हाँ कहते ही आपको बताएँगे।',
    'opened.circle':
      '{{hospital}} में रक्त चढ़ने की अगली तारीख़ पास है। हम पहले आपके केयर सर्कल से पूछ रहे हैं, और कमी रही तो दूसरे रक्तदाताओं को सूचना भेजेंगे।',
    'exhausted.subject': 'हम आसपास के सभी {{blood}} रक्तदाताओं से पूछ चुके हैं',
    'exhausted.text':
      'आपका अनुरोध खुला है: रक्तदाता अब भी जवाब दे सकते हैं, और जो भी उपलब्ध होगा उसे हम सूचना भेजेंगे। सिर्फ़ हमारे भरोसे न रहें। पास के ब्लड सेंटरों को फ़ोन करें और अनुरोध दूसरों को भेजें।',
    'atRisk.subject': 'और रक्तदाता नहीं बचे: {{hospital}} में {{blood}}',
    'atRisk.text':
      'इस अनुरोध के लिए अभी पर्याप्त रक्तदाता नहीं मिले हैं, और आसपास के सभी लोगों को सूचना जा चुकी है।',
    'atRisk.action': 'अनुरोध खोलें',
    'bombay.subject': 'दुर्लभ रक्त चाहिए: {{hospital}} में {{blood}}',
    'bombay.text':
      'इस मरीज़ को केवल Oh रक्त चढ़ सकता है। हम पूरे भारत के Oh रक्तदाताओं को अलर्ट भेज रहे हैं, पर वे बहुत कम हैं। परिवार को अभी फ़ोन करें, और ब्लड सेंटर से दुर्लभ रक्तदाताओं की रजिस्ट्री में पूछने को कहें।',
    'pledged.subject': '{{name}} ने {{hospital}} में रक्तदान के लिए हाँ कहा है',
    'pledged.call': 'उन्हें अभी फ़ोन करके मिलने की जगह तय कर लें।',
    'pledged.willCall': 'उनके पास आपका नंबर है, और वे ख़ुद आपको फ़ोन करेंगे।',
    'pledged.standby': 'पर्याप्त रक्तदाता पहले ही हाँ कह चुके थे, इसलिए ये प्रतीक्षा सूची में हैं।',
    'pledged.confirm': 'रक्तदान हो जाने पर अपने अनुरोध में इसे दर्ज करें, ताकि उन्हें प्रमाणपत्र मिल सके।',
    'lost.subject': '{{name}} के आने की अब उम्मीद नहीं है',
    'lost.withdrawn': '{{name}} ने अपनी सहमति वापस ले ली है।',
    'lost.lapsed':
      '{{name}} का बताया समय काफ़ी पहले निकल चुका है। अगर उन्होंने रक्तदान किया है, तो आप अब भी उसकी पुष्टि कर सकते हैं।',
    'lost.notCome': 'दर्ज किया गया है कि {{name}} नहीं पहुँचे।',
    'lost.turnedAway': 'ब्लड सेंटर {{name}} का रक्त नहीं ले सका।',
    'lost.released': '{{name}} को उनके वादे से मुक्त कर दिया गया है।',
    'lost.searching': 'यह जगह फिर से खुल गई है, और हम दूसरा रक्तदाता खोज रहे हैं।',
    'claimed.subject': 'क्या {{name}} ने रक्तदान किया?',
    'claimed.text':
      '{{name}} का कहना है कि उन्होंने {{hospital}} में रक्तदान किया है। कृपया पुष्टि करें, ताकि यूनिट गिनी जाए और उन्हें प्रमाणपत्र मिले।',
    'fulfilled.subject': 'आपने जितना रक्त माँगा था, वह मिल गया है',
    'fulfilled.text': 'आपका अनुरोध पूरा हुआ। हम मरीज़ के जल्द स्वस्थ होने की कामना करते हैं।',
    'expired.subject': '{{blood}} के आपके अनुरोध की अवधि समाप्त हो गई है',
    'expired.text':
      'समय-सीमा निकल जाने से हमने खोज रोक दी है। ख़ून अब भी चाहिए तो अनुरोध खोलकर नई ज़रूरत जोड़ें। हो चुके रक्तदान की पुष्टि आप अब भी कर सकते हैं।',
    'cancelled.subject': '{{blood}} का आपका अनुरोध बंद कर दिया गया है',
    'cancelled.text': 'इसे एक एडमिनिस्ट्रेटर ने बंद किया है। अगर यह ग़लती है, तो हमसे संपर्क करें।',
    addForm:
      'अस्पताल का फ़ॉर्म मिलते ही उसकी फ़ोटो जोड़ें। तब तक हम सीमित रक्तदाताओं से ही पूछते हैं, और फ़ोन वे आपको करते हैं।',
    'capped.subject': 'अस्पताल का फ़ॉर्म जोड़ें, ताकि हम और रक्तदाताओं से पूछ सकें',
    'capped.text':
      '{{hospital}} के फ़ॉर्म के बिना जितने रक्तदाताओं से पूछा जा सकता था, हम पूछ चुके हैं। अनुरोध के पेज पर उसकी फ़ोटो जोड़ते ही खोज फिर चलेगी।',
    'unverified.subject': 'फ़ॉर्म न होने से खोज रुकी: {{hospital}} में {{blood}}',
    'unverified.text':
      'इस अनुरोध में अस्पताल का फ़ॉर्म नहीं है, और उसके बिना मिलने वाले अलर्ट पूरे हो चुके हैं। परिवार को फ़ोन करें। ज़रूरत सच्ची हो तो उसके पेज पर इसकी पुष्टि करें।',
    'pledged.lateSubject': '{{name}} {{hospital}} आ सकते हैं, पर आपकी समय-सीमा के बाद',
    'pledged.late':
      'यह आपकी समय-सीमा के बाद है, इसलिए हम इन्हें नहीं गिन रहे और समय पर आ सकने वाला रक्तदाता खोजते रहेंगे।',
    'pledged.notCome': 'इन्होंने पहले भी हाँ कहा था, और तब इन्हें "नहीं आए" दर्ज किया गया था।',
    'pledged.turnedAway': 'इन्होंने पहले भी हाँ कहा था, और तब ब्लड सेंटर ने इन्हें लौटा दिया था।',
    'lost.exhausted':
      'जगह फिर ख़ाली है, और अभी हमारे पास पूछने के लिए कोई और नहीं है। ब्लड सेंटरों को फ़ोन करें और अनुरोध आगे भेजें।',
    'claimed.false':
      '{{name}} का कहना है कि उन्होंने {{hospital}} में रक्तदान किया, पर वह अनुरोध फ़र्ज़ी मानकर बंद हुआ था। इसकी पुष्टि केवल एडमिनिस्ट्रेटर या ब्लड सेंटर कर सकता है।',
    outsideArea:
      'हमारे ज़्यादातर रक्तदाता {{area}} में हैं, और इस अस्पताल के पास कम हैं। सिर्फ़ हमारा इंतज़ार न करें: ब्लड सेंटरों को भी फ़ोन करें।',
  },
});
