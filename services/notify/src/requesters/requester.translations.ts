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
      'We are alerting donors near {{hospital}}, and will mail you as each one says yes.',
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
      'Its deadline has passed, so we have stopped looking. If blood is still needed, please make a new request. You can still confirm any donation that was made.',
    'cancelled.subject': 'Your request for {{blood}} was closed',
    'cancelled.text': 'An administrator closed it. If that is a mistake, please contact us.',
  },
  hi: {
    follow: 'अपना अनुरोध देखें',
    share: 'व्हाट्सऐप पर भेजने के लिए पेज। इसमें कोई नाम या फ़ोन नंबर नहीं दिखता',
    centres: 'अस्पताल के पास के ब्लड सेंटर',
    report: 'कोई रक्तदाता पैसे माँगे, तो अपने अनुरोध के पेज पर उसकी शिकायत करें।',
    donor: 'रक्तदाता',
    group: 'ब्लड ग्रुप',
    'opened.subject': 'हम {{blood}} के रक्तदाता खोज रहे हैं',
    'opened.text':
      'हम {{hospital}} के पास के रक्तदाताओं को सूचना भेज रहे हैं। जैसे ही कोई हाँ कहेगा, हम आपको मेल करेंगे।',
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
      'समय-सीमा बीत चुकी है, इसलिए हमने खोज बंद कर दी है। अगर अब भी रक्त चाहिए, तो नया अनुरोध करें। जो रक्तदान हो चुका है, उसकी पुष्टि आप अब भी कर सकते हैं।',
    'cancelled.subject': '{{blood}} का आपका अनुरोध बंद कर दिया गया है',
    'cancelled.text': 'इसे एक एडमिनिस्ट्रेटर ने बंद किया है। अगर यह ग़लती है, तो हमसे संपर्क करें।',
  },
});
