// Builds a television's pages for Chromium 87, and fails the build if they use anything newer.
import expandIs from '@csstools/postcss-is-pseudo-class';
import type { Plugin as PostcssPlugin, Rule } from 'postcss';
import type { Plugin } from 'vite';
import { CHROMIUM, tooNewInScript, tooNewInStyles } from './tooNew.ts';

/** src/phone/polyfills.ts supplies these. */
const SUPPLIED = ['at', 'findLastIndex', 'toReversed'];
/** Without these the page is only a little plainer, or has their prefixed forms. */
const OPTIONAL = [
  'color-mix()',
  'text-wrap',
  'print-color-adjust',
  'line-clamp',
  'box-decoration-break',
];
/** Methods of ours, which share a name with a new one of the browser's. */
const OURS = ['take'];

const SCOPE = /:where\((\.svelte-\w+)\)/g;
const MOST_SCOPES = 4;

/**
 * Svelte scopes a selector's later parts with :where(), which weighs nothing. A plain class does
 * weigh, so every selector is padded until all have gained the same.
 */
function withoutWhere(rule: Rule): void {
  const { parent } = rule;
  const inKeyframes = parent && 'name' in parent && parent.name === 'keyframes';
  if (inKeyframes || parent?.type === 'rule') return;
  rule.selectors = rule.selectors.map((selector) => {
    const padding = ':not(._)'.repeat(MOST_SCOPES - (selector.match(SCOPE)?.length ?? 0));
    return selector.replace(SCOPE, '$1').replace(/^[\w*-]*/, (tag) => tag + padding);
  });
}

/** Rewrites what Lightning CSS cannot. src/phone/containerUnits.ts sets the variables. */
const olderStyles: PostcssPlugin = {
  postcssPlugin: 'old-televisions',
  Once: (root) => root.walkRules(withoutWhere),
  Rule(rule) {
    rule.selector = rule.selector.replace(/:not\([^()]*\)/g, (not) =>
      not.replace(/,\s*/g, '):not('),
    );
  },
  Declaration(declaration) {
    const { prop, value } = declaration;
    declaration.value = value.replace(/([\d.]+)(cq[wh])\b/g, 'calc($1 * var(--$2))');
    if (prop === 'container-type')
      declaration.assign({ prop: 'contain', value: value === 'size' ? 'size' : 'none' });
  },
};

export function oldTelevisions(): Plugin {
  return {
    name: 'old-televisions',
    config: () => ({
      build: { target: [`chrome${CHROMIUM}`, 'es2021'], cssTarget: `chrome${CHROMIUM}` },
      css: { postcss: { plugins: [olderStyles, expandIs()] } },
    }),
    writeBundle(_, bundle) {
      const found = Object.values(bundle).flatMap((file) => {
        if (file.type === 'chunk') return tooNewInScript(file.code);
        return file.fileName.endsWith('.css') ? tooNewInStyles(String(file.source)) : [];
      });
      const lacking = [...new Set(found)].filter(
        (it) => ![...SUPPLIED, ...OPTIONAL, ...OURS].includes(it),
      );
      if (lacking.length > 0) this.error(`Chromium ${CHROMIUM} lacks ${lacking.join(', ')}.`);
      this.info(`The television's pages need nothing that Chromium ${CHROMIUM} lacks.`);
    },
  };
}
