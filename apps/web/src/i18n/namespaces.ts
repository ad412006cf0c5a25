import type about from '../features/about/locales/en.json';
import type abuse from '../features/abuse/locales/en.json';
import type appeal from '../features/appeal/locales/en.json';
import type applications from '../features/applications/locales/en.json';
import type auth from '../features/auth/locales/en.json';
import type callList from '../features/call-list/locales/en.json';
import type camps from '../features/camps/locales/en.json';
import type cases from '../features/cases/locales/en.json';
import type centres from '../features/centres/locales/en.json';
import type certificate from '../features/certificate/locales/en.json';
import type channels from '../features/channels/locales/en.json';
import type circles from '../features/circles/locales/en.json';
import type common from '../features/common/locales/en.json';
import type console from '../features/console/locales/en.json';
import type contacts from '../features/contacts/locales/en.json';
import type counter from '../features/counter/locales/en.json';
import type desk from '../features/desk/locales/en.json';
import type donor from '../features/donor/locales/en.json';
import type guides from '../features/guides/locales/en.json';
import type health from '../features/health/locales/en.json';
import type home from '../features/home/locales/en.json';
import type integration from '../features/integration/locales/en.json';
import type invitation from '../features/invitation/locales/en.json';
import type need from '../features/need/locales/en.json';
import type places from '../features/places/locales/en.json';
import type pledge from '../features/pledge/locales/en.json';
import type prescreen from '../features/prescreen/locales/en.json';
import type privacy from '../features/privacy/locales/en.json';
import type profile from '../features/profile/locales/en.json';
import type rapidpass from '../features/rapidpass/locales/en.json';
import type report from '../features/report/locales/en.json';
import type request from '../features/request/locales/en.json';
import type spreadsheets from '../features/spreadsheets/locales/en.json';
import type stock from '../features/stock/locales/en.json';
import type support from '../features/support/locales/en.json';
import type workspace from '../features/workspace/locales/en.json';

/** The type checker holds every key that a screen uses against these. */
declare module 'i18next' {
  interface CustomTypeOptions {
    defaultNS: 'common';
  }

  interface ResourceNamespaceMap {
    about: typeof about;
    abuse: typeof abuse;
    appeal: typeof appeal;
    applications: typeof applications;
    auth: typeof auth;
    'call-list': typeof callList;
    camps: typeof camps;
    cases: typeof cases;
    centres: typeof centres;
    certificate: typeof certificate;
    channels: typeof channels;
    circles: typeof circles;
    common: typeof common;
    console: typeof console;
    contacts: typeof contacts;
    counter: typeof counter;
    desk: typeof desk;
    donor: typeof donor;
    guides: typeof guides;
    health: typeof health;
    home: typeof home;
    integration: typeof integration;
    invitation: typeof invitation;
    need: typeof need;
    places: typeof places;
    pledge: typeof pledge;
    prescreen: typeof prescreen;
    privacy: typeof privacy;
    profile: typeof profile;
    rapidpass: typeof rapidpass;
    report: typeof report;
    request: typeof request;
    spreadsheets: typeof spreadsheets;
    stock: typeof stock;
    support: typeof support;
    workspace: typeof workspace;
  }
}
