// Finds what a script or a stylesheet uses that Chromium 87 lacks, by MDN's compatibility data.
import type { CompatData, Identifier } from '@mdn/browser-compat-data';
import { parse } from 'acorn';
import { simple } from 'acorn-walk';
import { createRequire } from 'node:module';
import postcss from 'postcss';

export const CHROMIUM = 87;

/** It is 20 MB, so a build that checks nothing does not read it. */
const data = (): CompatData => createRequire(import.meta.url)('@mdn/browser-compat-data');

function isTooNew(feature: Identifier | undefined): boolean {
  const support = feature?.__compat?.support.chrome;
  const plain = [support ?? []].flat().filter((it) => !it.prefix && !it.alternative_name);
  return !!support && !plain.some((it) => !it.flags && versionOf(it.version_added) <= CHROMIUM);
}

const versionOf = (added: string | false): number => parseFloat(String(added).replace('≤', ''));

/** A method is known only by its name, so it is too new only if it is so on all of these. */
function newMethods(): Set<string> {
  const { api, javascript } = data();
  const elements = [
    'Node',
    'Element',
    'HTMLElement',
    'Document',
    'Crypto',
    'AbortController',
    'AbortSignal',
  ];
  const owners = [...Object.values(javascript.builtins ?? {}), ...elements.map((it) => api[it])];
  const inUse = owners.filter((owner) => !isTooNew(owner as Identifier));
  const members = inUse.flatMap((owner) => Object.entries(owner as Identifier));
  const names = (tooNew: boolean): string[] =>
    members
      .filter(([, member]) => isTooNew(member as Identifier) === tooNew)
      .map(([name]) => name.replace(/_static$/, ''));
  const old = new Set(names(false));
  return new Set(names(true).filter((name) => !old.has(name)));
}

const each = (text: string, pattern: RegExp): string[] =>
  [...text.matchAll(pattern)].map(([, name = '']) => name);

function tooNewInSelector(selector: string): string[] {
  const names = each(selector, /:([\w-]+)/g).filter((name) =>
    isTooNew(data().css.selectors?.[name]),
  );
  const hasList = /:not\([^()]*,/.test(selector);
  return [...names.map((name) => `:${name}`), ...(hasList ? ['a list in :not()'] : [])];
}

/** Chromium 87 has all of ES2021, so later syntax is a parse error. */
export function tooNewInScript(code: string): string[] {
  const { api, javascript } = data();
  const [methods, found] = [newMethods(), new Set<string>()];
  const checkGlobal = (name: string): void => {
    if (isTooNew(api[name] ?? javascript.builtins?.[name])) found.add(name);
  };
  const checkSelector = (text: string): void => {
    if (/:(not|is|where|has)\(/.test(text)) tooNewInSelector(text).forEach((it) => found.add(it));
  };
  simple(parse(code, { ecmaVersion: 2021, sourceType: 'module' }), {
    CallExpression({ callee }) {
      if (callee.type === 'Identifier') checkGlobal(callee.name);
      if (callee.type !== 'MemberExpression' || callee.property.type !== 'Identifier') return;
      if (callee.object.type === 'Identifier') checkGlobal(callee.object.name);
      if (!callee.computed && methods.has(callee.property.name)) found.add(callee.property.name);
    },
    Literal: ({ value }) => checkSelector(String(value)),
    TemplateLiteral: ({ quasis }) => quasis.forEach(({ value }) => checkSelector(value.raw)),
    NewExpression: ({ callee }) => callee.type === 'Identifier' && checkGlobal(callee.name),
  });
  return [...found];
}

/** Units are listed in MDN's data by family. */
const NEW_UNITS = /\d(cq(?:[whib]|min|max)|[dsl]v(?:[whib]|min|max)|r?lh)\b/g;

function findFunction(name: string, within: Identifier): Identifier | undefined {
  const inner = Object.entries(within).filter(([key]) => key !== '__compat');
  return within[name] ?? inner.map(([, type]) => (type as Identifier)[name]).find(Boolean);
}

export function tooNewInStyles(code: string): string[] {
  const { properties = {}, types = {}, 'at-rules': atRules = {} } = data().css;
  const found = new Set<string>();
  postcss.parse(code).walk((node) => {
    if (node.type === 'atrule') {
      if (isTooNew(atRules[node.name])) found.add(`@${node.name}`);
      if (/[<>]/.test(node.params)) found.add('a range in a media query');
    } else if (node.type === 'rule') {
      for (const part of tooNewInSelector(node.selector)) found.add(part);
      if (node.parent?.type === 'rule') found.add('nested rules');
    } else if (node.type === 'decl') {
      const property = properties[node.prop];
      if (isTooNew(property)) found.add(node.prop);
      else if (isTooNew(property?.[node.value])) found.add(`${node.prop}: ${node.value}`);
      for (const unit of each(node.value, NEW_UNITS)) found.add(unit);
      for (const name of each(node.value, /([\w-]+)\(/g))
        if (isTooNew(findFunction(name, types))) found.add(`${name}()`);
    }
  });
  return [...found];
}
