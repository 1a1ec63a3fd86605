// What is offered as the GM types: notes after `[[`, their headings after `#`, tags and clocks.
import type { ClockView, Id } from '$ui/protocol';
import {
  autocompletion,
  type Completion,
  type CompletionContext,
  type CompletionResult,
} from '@codemirror/autocomplete';
import type { Extension } from '@codemirror/state';
import { tooltips } from '@codemirror/view';
import type { Backend } from '$ui/lib/backend';
import { linkTarget, suggestedNotes } from '$ui/gm/widgets/notes/linkQueries';
import { splitAtHeading } from './links';
import { headingsOf, nodeAt } from './markdown';

interface Campaign {
  backend: Backend;
  /** The note that is being written. */
  note: Id;
  clocks: () => ClockView[];
}

type Offer = Promise<CompletionResult | null>;

/** Writes `text` over the rest of the name, and leaves the caret after its closing mark. */
const closing =
  (text: string, closer: string, rest: RegExp): Completion['apply'] =>
  (view, _, from, to) => {
    const { state } = view;
    const [old = ''] = rest.exec(state.sliceDoc(to, state.doc.lineAt(to).to)) ?? [];
    // A link's own words stay, and in a table a bare pipe would end the cell.
    const hasWords = old.endsWith('|');
    const written = hasWords ? text.replace(/\|.*|$/, '|') : text + closer;
    const insert = nodeAt(state, from, 'Table') ? written.replace('|', '\\|') : written;
    view.dispatch({
      changes: { from, to: to + old.length, insert },
      selection: { anchor: from + insert.length },
      userEvent: 'input.complete',
    });
  };

const asLink = (text: string): Completion['apply'] =>
  closing(text, ']]', /^[^[\]|]*(\]\]|\|(?=[^[\]]*\]\]))/);

async function headingsIn({ backend, note }: Campaign, name: string): Promise<string[]> {
  const id = (await linkTarget(backend, note, name))?.id;
  const answer = id ? await backend.lookUp({ type: 'note_page', id }).catch(() => null) : null;
  return answer?.type === 'note_page' ? answer.page.headings.map(({ text }) => text) : [];
}

async function links(campaign: Campaign, context: CompletionContext): Offer {
  const typed = context.matchBefore(/\[\[[^[\]|]*/);
  if (!typed) return null;
  const [name, heading] = splitAtHeading(typed.text.slice(2));
  if (heading === undefined) {
    const options = (await suggestedNotes(campaign.backend, name)).map(
      ({ title, alias, folder, link }) => ({
        label: alias ?? title,
        detail: alias ? title : folder,
        apply: asLink(link),
      }),
    );
    // Rust has chosen and ranked them.
    return { from: typed.from + 2, options, filter: false };
  }
  const headings = name
    ? await headingsIn(campaign, name)
    : headingsOf(context.state).map(({ text }) => text);
  const options = headings.map((label, place) => ({
    label,
    sortText: String(place).padStart(6, '0'),
    apply: asLink(label.replace(/[[\]|#]/g, ' ')),
  }));
  return { from: context.pos - heading.length, options, validFor: /^[^[\]|]*$/ };
}

async function tags({ backend }: Campaign, { state, pos }: CompletionContext): Offer {
  const tag = nodeAt(state, pos, 'Tag');
  if (tag?.to !== pos) return null;
  const typed = state.sliceDoc(tag.from + 1, pos).toLowerCase();
  const answer = await backend.lookUp({ type: 'note_tags' }).catch(() => null);
  const names = answer?.type === 'note_tags' ? answer.tags.map(({ name }) => name) : [];
  // Only longer ones, since the tag may have been saved half typed, and would be offered itself.
  const longer = names.filter((name) => name.startsWith(typed) && name !== typed);
  return { from: tag.from, options: longer.map((name) => ({ label: `#${name}` })), filter: false };
}

async function clocks(campaign: Campaign, context: CompletionContext): Offer {
  const [, name] = /:\s*(.*)/.exec(context.matchBefore(/`clock:[^`]*/i)?.text ?? '') ?? [];
  if (name === undefined) return null;
  const names = new Set(campaign.clocks().map((clock) => clock.name));
  const options = [...names].map((label) => ({ label, apply: closing(label, '`', /^[^`]*`/) }));
  return { from: context.pos - name.length, options };
}

export const suggestions = (campaign: Campaign): Extension => [
  autocompletion({
    override: [links, tags, clocks].map((source) => (context) => source(campaign, context)),
    defaultKeymap: false,
    icons: false,
    activateOnTypingDelay: 30,
  }),
  tooltips({ position: 'absolute' }),
];
