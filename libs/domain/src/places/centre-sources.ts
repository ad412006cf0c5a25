/** The government's portal of licensed blood centres and their stock. */
export const E_RAKTKOSH_URL = 'https://eraktkosh.mohfw.gov.in/';

/** Where an operator downloads the government's directory of blood centres. */
export const CENTRE_DIRECTORY_URL =
  'https://www.data.gov.in/catalog/blood-bank-directory-national-health-portal';

export const IMPORT_CENTRES_COMMAND =
  'npm run -s cli -- import centres FILE_OR_URL --skip-bad-rows';
