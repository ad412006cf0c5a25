const en = {
  title: 'Before you say yes',
  lead: 'You should feel well and weigh at least {{kg}} kg. Does any of these apply to you?',
  check: 'Something may apply: check it',
  waits: {
    permanent: 'Ever',
    whileItLasts: 'Now',
    months: 'Last {{months}} months',
    days: 'Last {{days}} days',
  },
  asked: {
    fever: 'fever, pregnancy or breastfeeding',
    antibiotics: 'antibiotics or a vaccine (longer for live vaccines)',
    malaria: 'malaria',
    dengue: 'dengue, minor surgery or a tooth taken out',
    tattooOrPiercing: 'a tattoo, typhoid, major surgery or childbirth',
    hiv: 'hepatitis B or C, HIV, heart disease or another serious illness',
  },
  dialog: {
    title: 'When can you give?',
    which: 'What applies to you?',
    private: 'Your answer stays on this device. We keep only the date.',
    choose: 'Choose',
    when: 'When did it happen, or end?',
    expectedEnd: 'When do you expect it to be over?',
    clear: 'This does not stop you. You are likely to be eligible, and the blood centre decides.',
    until: 'You can give again from {{day}}. We will not ask you before then.',
    whileItLasts:
      'Please wait until it is over. We will not ask you until you remove this wait on the Donate page.',
    never:
      'Blood centres cannot take your blood, so we will stop asking you. Sharing requests helps too.',
    save: 'Save this wait',
  },
  causes: {
    hepatitisBOrC: 'Hepatitis B or C',
    hiv: 'HIV',
    heartDisease: 'Heart disease',
    insulinTreatedDiabetes: 'Diabetes treated with insulin',
    cancer: 'Cancer',
    epilepsy: 'Epilepsy',
    bleedingDisorder: 'A bleeding disorder',
    sickleCellDisease: 'Sickle cell disease',
    chronicKidneyOrLiverDisease: 'Long-term kidney or liver disease',
    unexplainedJaundice: 'Jaundice with no known cause',
    syphilis: 'Syphilis',
    injectedDrugs: 'Injecting drugs',
    tuberculosis: 'Tuberculosis (counted from the cure)',
    tattooOrPiercing: 'A tattoo or a piercing',
    typhoid: 'Typhoid',
    majorSurgery: 'Major surgery',
    transfusion: 'Receiving blood',
    childbirth: 'Childbirth',
    hepatitisAOrE: 'Hepatitis A or E',
    rabiesVaccineAfterBite: 'Rabies vaccine after a bite',
    dengue: 'Dengue',
    chikungunya: 'Chikungunya',
    abortion: 'Abortion',
    minorSurgery: 'Minor surgery',
    toothExtraction: 'A tooth taken out',
    malaria: 'Malaria',
    liveVaccine: 'A live vaccine, such as MMR',
    inactivatedVaccine: 'Another vaccine, such as tetanus',
    antibiotics: 'Antibiotics',
    aspirin: 'Aspirin (for platelets only)',
    pregnancy: 'Pregnancy',
    breastfeeding: 'Breastfeeding',
    fever: 'Fever',
  },
};

export default en;

declare module 'i18next' {
  interface ResourceNamespaceMap {
    prescreen: typeof en;
  }
}
