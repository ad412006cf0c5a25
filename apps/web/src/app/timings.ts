/** Every delay and interval of the app, in milliseconds. */
export const TIMINGS = {
  ipLookup: 1101,
  sessionCheck: 100_000,
  /** On the decision, certificate and report screens. */
  sessionCheckClose: 10_000,
  tokenCheck: 1000,
  popup: 2500,
  afterLogin: 1000,
  errorPopup: 5000,
  forcedLogout: 5000,
  closedRedirect: 5000,
  hashRedirect: 500,
  verificationOverlay: 100,
  certificateOverlay: 5000,
  galleryStep: 2000,

  livePage: 5000,
  /** While the national network's catalogues are arriving. */
  stockSearch: 2000,
  slowRefresh: 30_000,
  /** An answer that no screen shows is kept for this long. */
  unusedRead: 60_000,
  typingPause: 250,
  /** A call is given up once nothing has moved for its time limit on the server, and this much more. */
  callStall: 25_000,
  draftLife: 24 * 60 * 60 * 1000,
  returnLife: 24 * 60 * 60 * 1000,
} as const;

/** The hashes that some screens add to their address. */
export const HASHES = {
  incompleteProfile: '#11',
  verified: '#10',
  organizationForm: '#10',
  campForm: '#01',
} as const;
