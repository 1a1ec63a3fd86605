// Gives the Markdown that is in view the classes that editor.css draws. Its marks stay, dimmed.
import { syntaxTree } from '@codemirror/language';
import type { Range } from '@codemirror/state';
import { Decoration, ViewPlugin, type DecorationSet, type EditorView } from '@codemirror/view';
import type { SyntaxNodeRef } from '@lezer/common';
import { passages } from './tint';

const WORDS: Record<string, string> = {
  StrongEmphasis: 'md-bold',
  Emphasis: 'md-italic',
  Strikethrough: 'md-struck',
  WikiLink: 'md-link',
  URL: 'md-link',
  Tag: 'md-tag',
  ListMark: 'md-bullet',
  TaskMarker: 'md-bullet',
  TableHeader: 'md-bold',
  TableDelimiter: 'md-mark',
  HorizontalRule: 'md-mark',
};
const LINES: Record<string, string> = {
  Table: 'md-fixed',
  FencedCode: 'md-fixed',
  CodeBlock: 'md-fixed',
};
const CALLOUT = /^>\s*\[![^\]]+\][+-]?/;

function stylesOf({ state, viewport }: EditorView): DecorationSet {
  const styles: Range<Decoration>[] = [];
  const [first] = state.field(passages);
  const start = first?.kind === 'properties' ? first.to : 0;

  function words(name: string, from: number, to: number): void {
    if (from < to) styles.push(Decoration.mark({ class: name }).range(from, to));
  }

  function lines(name: string, from: number, to: number): void {
    for (let at = Math.max(from, viewport.from); at <= Math.min(to, viewport.to);) {
      const line = state.doc.lineAt(at);
      styles.push(Decoration.line({ class: name }).range(line.from));
      at = line.to + 1;
    }
  }

  function quote(from: number, to: number): void {
    const lineEnd = state.doc.lineAt(from).to;
    const [mark] = CALLOUT.exec(state.sliceDoc(from, lineEnd)) ?? [];
    lines(mark ? 'md-callout' : 'md-quote', from, to);
    if (!mark) return;
    words('md-kind', from + mark.indexOf('['), from + mark.length);
    words('md-bold', from + mark.length, lineEnd);
  }

  function enter({ name, from, to, node }: SyntaxNodeRef): void {
    if (from < start) return;
    const isAddressed = (link = node): boolean => link.name !== 'Link' || !!link.getChild('URL');
    if (WORDS[name]) words(WORDS[name], from, to);
    else if (LINES[name]) lines(LINES[name], from, to);
    else if (name.includes('Heading')) lines(`md-heading md-h${name.at(-1)}`, from, to);
    else if (name === 'Blockquote') quote(from, to);
    else if (name === 'Link' && isAddressed()) words('md-link', from, to);
    else if (name.endsWith('Mark') && node.parent && isAddressed(node.parent))
      words('md-mark', from, to);
    else if (name === 'InlineCode')
      words(/^`(dice|clock):/i.test(state.sliceDoc(from, to)) ? 'md-live' : 'md-code', from, to);
  }

  if (start) lines('md-fixed', 0, start);
  syntaxTree(state).iterate({ ...viewport, enter });
  return Decoration.set(styles, true);
}

export const styling = ViewPlugin.define(
  (view) => ({
    styles: stylesOf(view),
    update({ docChanged, viewportChanged, startState, state }) {
      if (docChanged || viewportChanged || syntaxTree(startState) !== syntaxTree(state))
        this.styles = stylesOf(view);
    },
  }),
  { decorations: ({ styles }) => styles },
);
