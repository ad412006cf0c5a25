import { comparable } from '@veersetu/domain/input/text';

/** Former and familiar names that no rule of spelling leads to. The directory's own name is first. */
const NAMES = `
  Bengaluru,Bangalore,बैंगलोर  Mumbai,Bombay  Chennai,Madras  Kolkata,Calcutta  Delhi,Dilli
  Pune,Poona  Gurugram,Gurgaon,गुड़गांव  Tiruchirappalli,Trichy,Tiruchi  Visakhapatnam,Vizag
  Thiruvananthapuram,Trivandrum  Kochi,Cochin  Kozhikode,Calicut  Thrissur,Trichur  Kollam,Quilon
  Alappuzha,Alleppey  Kannur,Cannanore  Palakkad,Palghat  Mysuru,Mysore  Mangaluru,Mangalore
  Hubballi,Hubli  Belagavi,Belgaum  Kalaburagi,Gulbarga  Ballari,Bellary  Vijayapura,Bijapur
  Shivamogga,Shimoga  Tumakuru,Tumkur  Vadodara,Baroda  Ahmedabad,Amdavad  Prayagraj,Allahabad
  Varanasi,Banaras,Benares,Kashi  Lucknow,लखनऊ  Meerut,मेरठ  Ayodhya,Faizabad  Panaji,Panjim
  Pondicherry,Puducherry,Pondy  Coimbatore,Kovai  Thoothukudi,Tuticorin  Thanjavur,Tanjore
  Udagamandalam,Ooty  Tirunelveli,Nellai  Vijayawada,Bezawada  Rajahmundry,Rajamahendravaram
  Kadapa,Cuddapah  Guwahati,Gauhati  Jalandhar,Jullundur  Bardhaman,Burdwan  Dharashiv,Osmanabad
  Ahilyanagar,Ahmednagar  Narmadapuram,Hoshangabad  Jamshedpur,Tatanagar  Indore,इंदौर
  Vashi,Navi Mumbai  S.A.S Nagar,Mohali`;

const SYNONYMS = new Map(
  NAMES.trim()
    .split(/\s{2,}/)
    .map((names) => names.split(','))
    .flatMap((names) => names.map((name) => [comparable(name), names] as const)),
);

/** Everything that a town is called, with the given name first. */
export const namesOfTown = (town: string): string[] => [
  ...new Set([town, ...(SYNONYMS.get(comparable(town)) ?? [])]),
];
