const en = {
  lead: "Connect your organization's own system.",
  docs: 'API reference',
  mode: 'Mode',
  live: 'Live',
  test: 'Test',
  actions: 'Actions',
  secret: {
    once: 'Copy it now. It will not be shown again.',
    copy: 'Copy',
    copied: 'Copied',
    done: 'I have saved it',
  },
  keys: {
    title: 'API keys',
    none: 'No keys yet',
    noneText: 'Start with a test key. It goes through every step and alerts nobody.',
    add: 'Make a key',
    label: 'Name',
    labelHint: 'Which system will use it',
    quota: 'Calls an hour',
    test: 'This is a test key',
    testHint: 'Its requests alert nobody.',
    key: 'Key',
    made: 'Your new key',
    revoke: 'Revoke',
    revokeTitle: 'Revoke “{{name}}”?',
    revokeText: 'Any system that uses this key stops working at once.',
  },
  webhooks: {
    title: 'Webhooks',
    none: 'No webhooks yet',
    noneText: 'A webhook tells your system when a donor says yes and when a request ends.',
    add: 'Add a webhook',
    url: 'Address',
    urlHint: 'It must start with https://',
    test: 'For test requests only',
    made: 'Your signing secret',
    last: 'Last delivery',
    never: 'None yet',
    delivered: 'Delivered',
    failed: 'Failed',
    remove: 'Remove',
    removeTitle: 'Remove this webhook?',
  },

  codes: { LIMIT_REACHED: 'You have as many as are allowed. Remove one first.' },
};

export default en;

declare module 'i18next' {
  interface ResourceNamespaceMap {
    integration: typeof en;
  }
}
