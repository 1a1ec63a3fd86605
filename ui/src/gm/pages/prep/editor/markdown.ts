// A note's Markdown, as far as the editor needs to know it: GitHub's, with wikilinks and tags.
import { commonmarkLanguage, markdownLanguage } from '@codemirror/lang-markdown';
import { ensureSyntaxTree, Language, syntaxTree } from '@codemirror/language';
import type { EditorState } from '@codemirror/state';
import type { SyntaxNode } from '@lezer/common';
import { GFM, type MarkdownConfig, type MarkdownParser } from '@lezer/markdown';
import { frontMatterLength } from './secrets';

const LONGEST = 400;

const OBSIDIAN: MarkdownConfig = {
  defineNodes: ['WikiLink', 'Tag'],
  parseInline: [
    {
      name: 'WikiLink',
      before: 'Link',
      parse(inline, next, at) {
        if (!'!['.includes(String.fromCharCode(next))) return -1;
        const [link] = /^!?\[\[[^[\]\n]*\]\]/.exec(inline.slice(at, at + LONGEST)) ?? [];
        if (!link) return -1;
        const [words, end] = [at + link.indexOf('[') + 2, at + link.length];
        const marks = [inline.elt('LinkMark', at, words), inline.elt('LinkMark', end - 2, end)];
        return inline.addElement(inline.elt('WikiLink', at, end, marks));
      },
    },
    {
      name: 'Tag',
      parse(inline, next, at) {
        if (String.fromCharCode(next) !== '#') return -1;
        if (at > inline.offset && /\S/.test(inline.slice(at - 1, at))) return -1;
        const [tag] = /^#[\p{L}\p{M}\p{N}_/-]+/u.exec(inline.slice(at, at + LONGEST)) ?? [];
        if (!tag || /^#\d+$/.test(tag)) return -1;
        return inline.addElement(inline.elt('Tag', at, at + tag.length));
      },
    },
  ],
};

// Not `markdown()`, which would bring the parsers of HTML, CSS and JavaScript with it.
const parser = (commonmarkLanguage.parser as MarkdownParser).configure([GFM, OBSIDIAN]);
export const noteLanguage = new Language(markdownLanguage.data, parser, [], 'markdown');

/** The innermost node with one of these names that touches a place. */
export function nodeAt(state: EditorState, at: number, ...names: string[]): SyntaxNode | undefined {
  for (const side of [-1, 1] as const) {
    let node: SyntaxNode | null = syntaxTree(state).resolveInner(at, side);
    for (; node; node = node.parent) if (names.includes(node.name)) return node;
  }
}

export interface Heading {
  text: string;
  /** The end of its first line. */
  at: number;
}

export function headingsOf(state: EditorState): Heading[] {
  const start = frontMatterLength(state.doc.toString());
  const headings: Heading[] = [];
  ensureSyntaxTree(state, state.doc.length, 5000)?.iterate({
    enter({ name, from }) {
      if (!name.includes('Heading') || from < start) return name !== 'Paragraph';
      const at = state.doc.lineAt(from).to;
      headings.push({ text: state.sliceDoc(from, at).replace(/^#+\s*|\s+#*$/g, ''), at });
      return false;
    },
  });
  return headings;
}
