/** @type {import('eslint').Rule.RuleModule} */
export const modelOwner = {
  meta: {
    type: 'problem',
    messages: {
      foreign: '{{name}} belongs to another feature. Ask a provider that its module exports.',
    },
  },
  create(context) {
    /** What this file imports from outside its own folder. */
    const foreign = new Set();
    /** @param {import('estree').Identifier} node */
    const check = (node) => {
      if (foreign.has(node.name)) {
        context.report({ node, messageId: 'foreign', data: { name: node.name } });
      }
    };
    return {
      ImportDeclaration({ source, specifiers }) {
        if (!/^(\.\.|@veersetu)\//.test(String(source.value))) return;
        for (const { local } of specifiers) foreign.add(local.name);
      },
      'CallExpression[callee.name="InjectModel"] > MemberExpression > Identifier.object': check,
      'CallExpression[callee.property.name="forFeature"] > ArrayExpression > Identifier': check,
    };
  },
};
