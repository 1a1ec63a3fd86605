// ESLint's `no-cycle` looks for imports only at the top level of a file, so it misses a cycle that
// passes through a Svelte component. This parser shows it a component's scripts as one module.
const { parser } = require('typescript-eslint');

exports.parseForESLint = (component, options) => {
  const scripts = component.matchAll(/^<script\b.*>$([^]*?)^<\/script>/gm);
  return parser.parseForESLint([...scripts].map(([, code]) => code).join('\n'), options);
};
