import type { ServiceClient } from '@veersetu/platform/calls/service-client';
import { Client } from './client.js';

const CENTRES = `name,category,address,city,state,pincode,lat,lon,hours,phone
Test Victoria Blood Centre,Government,1 Test Road,Bengaluru,Karnataka,560002,12.96,77.57,24x7,000 0000 0001
Test Garden Blood Centre,Charity,2 Test Road,Bengaluru,Karnataka,560001,12.98,77.59,9 to 5,000 0000 0002
Test Lake Blood Centre,Private,3 Test Road,Bengaluru,Karnataka,560034,,,,
Test Deccan Blood Centre,Government,4 Test Road,Pune,Maharashtra,411001,18.52,73.87,24x7,000 0000 0004
Test Island Blood Centre,Government,5 Test Road,Port Blair,Andaman and Nicobar Islands,744103,11.65,92.72,24x7,000 0000 0005`;

const HOSPITALS = `name,city,state,pincode
Sasoon Sample Infirmary,Pune,Maharashtra,411001
Meerut Sample Infirmary,Meerut,Uttar Pradesh,250001`;

/** Loads a few made-up centres, dated April 2025, and hospitals as an operator's lists. */
export async function importTestCentres(serviceClient: ServiceClient): Promise<void> {
  await serviceClient.call('importListAsOperator', {
    list: 'centres',
    table: btoa(CENTRES),
    date: '2025-04-01',
  });
  await serviceClient.call('importListAsOperator', { list: 'hospitals', table: btoa(HOSPITALS) });
}

/** Adds a centre that the list lacks, and links the partner to it. Answers the centre's id. */
export async function linkNewCentre(
  administrator: Client,
  partnerId: string,
  name: string,
  pinCode: string,
): Promise<string> {
  const { id: centreId } = await administrator.call('addCentre', {
    name,
    pinCode,
    address: '6 Test Road',
  });
  await administrator.call('linkPartner', { partnerId, centreId });
  return centreId;
}
