// Draws a picture in place of its Markdown. A click on it shows the Markdown, to change its width.
import type { Extension, Range } from '@codemirror/state';
import { Decoration, EditorView, WidgetType, type DecorationSet } from '@codemirror/view';
import { nodeAt } from './markdown';

const PICTURE = /!\[((?:\\.|[^\\\]\n]){0,400})\]\(picture:([\w-]+)\)/g;

class Picture extends WidgetType {
  readonly source: string;
  readonly words: string;

  constructor(source: string, words: string) {
    super();
    [this.source, this.words] = [source, words];
  }

  override eq({ source, words }: Picture): boolean {
    return source === this.source && words === this.words;
  }

  toDOM(view: EditorView): HTMLElement {
    const [, alt = '', width] = /^(.*?)(?:\|(\d+)(?:x\d+)?)?$/.exec(this.words) ?? [];
    const image = Object.assign(new Image(), { src: this.source, alt, draggable: false });
    image.className = 'md-picture';
    if (width) image.width = Number(width);
    image.onload = () => view.requestMeasure();
    image.onmousedown = (event) => {
      event.preventDefault();
      const link = nodeAt(view.state, view.posAtDOM(image) + 1, 'Image');
      if (link) view.dispatch({ selection: { anchor: link.from + 2 + this.words.length } });
      view.focus();
    };
    return image;
  }
}

export function inlinePictures(addressOf: (id: string) => string): Extension {
  function picturesOf({ state, viewport }: EditorView): DecorationSet {
    const pictures: Range<Decoration>[] = [];
    const { head } = state.selection.main;
    for (const found of state.sliceDoc(viewport.from, viewport.to).matchAll(PICTURE)) {
      const [markdown, words = '', id = ''] = found;
      const from = viewport.from + found.index;
      const to = from + markdown.length;
      if (nodeAt(state, from + 1, 'InlineCode', 'FencedCode', 'CodeBlock')) continue;
      // The picture's id is never shown, since nobody can use it.
      const start = from < head && head < to ? to - `(picture:${id})`.length : from;
      const widget = new Picture(addressOf(id), words);
      pictures.push(Decoration.replace({ widget }).range(start, to));
    }
    return Decoration.set(pictures);
  }
  return [EditorView.decorations.of(picturesOf), EditorView.atomicRanges.of(picturesOf)];
}
