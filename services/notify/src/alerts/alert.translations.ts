import type { Language } from '@veersetu/domain/accounts/person';
import { defineTranslations } from '../templates/translations.js';

export const alertTranslations = defineTranslations({
  en: {
    subject: '{{blood}} needed at {{hospital}}',
    text: 'A patient near you needs blood that you can give.',
    bombayText:
      'A patient needs Bombay (Oh) blood, which you are one of very few able to give. If the hospital is far, ask the family whether you can give at a blood centre near you and have it sent.',
    distance: 'Distance',
    km: 'About {{km}} km from you',
    sameArea: 'In your area, within about 2 km',
    yes: 'Yes, I can donate',
    no: 'No, not this time',
    also: 'Also needed: {{blood}} at {{hospital}}, by {{time}}',
    next: "You get the family's contact as soon as you say yes.",
    push: '{{distance}}. Needed by {{time}}. Tap to answer.',
    'rapidPass.subject': 'Your RapidPass: {{blood}} needed at {{hospital}}',
    'rapidPass.text':
      'Here is the request that matches your RapidPass. No place is held for you until you say yes.',
    'rapidPass.claim': 'Tell us whether the blood-group certificate is yours',
    'rapidPass.notYou': 'If you did not apply, you need do nothing. Your profile has not changed.',
    'rapidPass.refused': 'Your RapidPass: you cannot give for this request',
    'rapidPass.notNow':
      'Thank you for offering. We found a request, but by our records you cannot give for it just now.',
    'rapidPass.unfit':
      'Thank you for offering. We found a request, but the blood group in your profile is not one that it can use.',
    'rapidPass.from': 'You can give from {{day}}.',
  },
  hi: {
    subject: '{{hospital}} में {{blood}} की ज़रूरत है',
    text: 'आपके पास एक मरीज़ को रक्त चाहिए, जो आप दे सकते हैं।',
    bombayText:
      'एक मरीज़ को बॉम्बे (Oh) रक्त चाहिए, जो आप जैसे बहुत कम लोग ही दे सकते हैं। अस्पताल दूर हो, तो परिवार से पूछें कि क्या आप अपने पास के ब्लड सेंटर में देकर उसे भिजवा सकते हैं।',
    distance: 'दूरी',
    km: 'आपसे लगभग {{km}} किमी',
    sameArea: 'आपके इलाक़े में, लगभग 2 किमी के अंदर',
    yes: 'हाँ, मुझे रक्तदान करना है',
    no: 'नहीं, इस बार नहीं',
    also: 'यहाँ भी ज़रूरत है: {{hospital}} में {{blood}}, {{time}} तक',
    next: 'हाँ कहते ही आपको परिवार का नंबर मिल जाएगा।',
    push: '{{distance}}। {{time}} तक चाहिए। जवाब देने के लिए टैप करें।',
    'rapidPass.subject': 'आपका रैपिडपास: {{hospital}} में {{blood}} की ज़रूरत है',
    'rapidPass.text': 'यह अनुरोध आपके रैपिडपास से मेल खाता है। जब तक आप हाँ नहीं कहते, आपकी जगह पक्की नहीं है।',
    'rapidPass.claim': 'बताएँ कि ब्लड ग्रुप का प्रमाणपत्र आपका है या नहीं',
    'rapidPass.notYou': 'अगर आपने आवेदन नहीं किया है, तो आपको कुछ नहीं करना है। आपकी प्रोफ़ाइल नहीं बदली है।',
    'rapidPass.refused': 'आपका RapidPass: इस अनुरोध के लिए आप दान नहीं कर सकते',
    'rapidPass.notNow':
      'मदद की पेशकश के लिए शुक्रिया। अनुरोध मिला, पर हमारे रिकॉर्ड के अनुसार अभी आप दान नहीं कर सकते।',
    'rapidPass.unfit':
      'मदद की पेशकश के लिए शुक्रिया। अनुरोध मिला, पर आपकी प्रोफ़ाइल का ब्लड ग्रुप उसके काम नहीं आ सकता।',
    'rapidPass.from': 'आप {{day}} से दान कर सकते हैं।',
  },
});

/** Distances run between the middles of pincodes, so less than this means nothing. */
const SAME_AREA_KM = 1.5;

export function distanceOf(km: number, language: Language): string {
  const t = alertTranslations(language);
  return km < SAME_AREA_KM ? t('sameArea') : t('km', { km: Math.round(km) });
}
