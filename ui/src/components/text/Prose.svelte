<!-- A note's HTML, which Rust rendered from Markdown. No other raw HTML reaches a page. -->
<script lang="ts">
  import morphdom from 'morphdom';
  import { untrack } from 'svelte';
  import { usePictureAddress } from '$ui/lib/contexts/pictures';
  import { WIDGET_KEYS } from '$ui/lib/keys/registry';
  import { widgetKeys } from '$ui/lib/keys/widget';

  interface Props {
    html: string;
    /** Gets the `data-` attributes of a link that is pressed. Without it, links are plain words. */
    follow?: (link: DOMStringMap) => void;
    /** Adjusts new HTML before it is drawn. What it marks `data-live` keeps its children. */
    prepare?: (next: HTMLElement) => void;
    /** Called after each drawing. What it returns is called before the next. */
    ondraw?: (root: HTMLElement) => (() => void) | undefined;
  }
  const props: Props = $props();
  const pictureAddress = usePictureAddress();

  const html = $derived(props.html);

  function parse(html: string): HTMLElement {
    const next = document.createElement('div');
    next.innerHTML = html.replaceAll('<img src="picture:', `<img src="${pictureAddress('')}`);
    for (const title of next.querySelectorAll('.embed > a:first-child')) {
      const line = Object.assign(document.createElement('p'), { className: 'embed-title' });
      title.replaceWith(line);
      line.append(title);
    }
    for (const item of next.querySelectorAll('li'))
      if (/^\s*[☐☑]/.test(item.textContent)) item.className = 'boxed';
    if (!props.follow)
      for (const link of next.querySelectorAll('a')) link.replaceWith(...link.childNodes);
    props.prepare?.(next);
    return next;
  }

  /** Changes only what differs, so that the focus, folds and pictures stay as they are. */
  function draw(root: HTMLElement): (() => void) | undefined {
    const latest = html;
    return untrack(() => {
      morphdom(root, parse(latest), {
        childrenOnly: true,
        onBeforeElUpdated(old, next) {
          if (old instanceof HTMLDetailsElement) next.toggleAttribute('open', old.open);
          return !next.hasAttribute('data-live') || old.dataset.live !== next.dataset.live;
        },
      });
      return props.ondraw?.(root);
    });
  }

  function followLink(event: Event): void {
    const link = event.target instanceof Element && event.target.closest('a');
    if (!link) return;
    // A link in a callout's title must not fold the callout as well.
    event.preventDefault();
    props.follow?.(link.dataset);
  }
</script>

<!-- svelte-ignore a11y_no_static_element_interactions (the events are those of its links) -->
<div
  class={['prose', { scrolls: props.follow }]}
  dir="auto"
  onclick={followLink}
  onkeydown={widgetKeys([WIDGET_KEYS.submit, followLink])}
  {@attach draw}
></div>

<style>
  .prose {
    text-align: start;
  }
  .prose > :global(* + *),
  .prose :global(:is(.callout, .embed, div.secret, blockquote) > * + *) {
    margin-top: 0.7em;
  }
  .prose > :global(* + :is(h1, h2, h3)) {
    margin-top: 1em;
  }
  .prose > :global(:is(h1, h2, h3) + *) {
    margin-top: 0.4em;
  }
  /* Where links can be pressed, a wide table can be scrolled. */
  .scrolls :global(table) {
    display: block;
    overflow-x: auto;
  }
  .prose :global {
    h1 {
      font-size: 1.4em;
    }
    h2 {
      font-size: 1.2em;
    }
    h3 {
      font-size: 1.05em;
    }
    ul,
    ol {
      padding-inline-start: 1.4em;
      list-style: revert;
    }
    blockquote {
      padding-inline-start: 0.8em;
      border-inline-start: 0.15em solid var(--edge);
      font-family: var(--serif);
    }
    pre {
      white-space: pre-wrap;
    }
    hr {
      border: 0;
      border-top: 1px solid var(--edge);
    }
    table {
      border-collapse: collapse;
    }
    td,
    th {
      padding: 0.15em 0.6em;
      border-bottom: 1px solid var(--edge);
      overflow-wrap: break-word;
      text-align: start;
    }
    [data-broken] td,
    [data-broken] th {
      padding-inline: 0.2em;
      overflow-wrap: inherit;
    }
    .boxed {
      list-style: none;
      text-indent: -1.1em;
    }
    .boxed ul,
    .boxed ol,
    .boxed p + p {
      text-indent: 0;
    }
    img {
      display: block;
      max-width: 100%;
      max-height: var(--picture, 24em);
      margin: auto;
      border-radius: 0.3em;
      object-fit: contain;
    }
    a {
      color: var(--link, var(--brass));
      text-decoration: underline;
      text-underline-offset: 0.15em;
      cursor: pointer;
    }
    .callout,
    .embed {
      padding: 0.5em 0.8em;
      border-radius: 0.4em;
    }
    .callout {
      --kind: var(--sky);
      border-inline-start: 0.2em solid var(--kind);
      background: color-mix(in srgb, var(--kind) 12%, transparent);
    }
    .callout:is([data-kind='tip'], [data-kind='hint'], [data-kind='success']) {
      --kind: var(--moss);
    }
    .callout:is([data-kind='warning'], [data-kind='caution'], [data-kind='question']) {
      --kind: var(--brass);
    }
    .callout:is([data-kind='danger'], [data-kind='error'], [data-kind='failure']) {
      --kind: var(--ember);
    }
    .callout:is([data-kind='quote'], [data-kind='cite']) {
      --kind: var(--muted);
    }
    .callout-title {
      font-weight: 700;
    }
    .callout > .callout-title + * {
      margin-top: 0.25em;
    }
    .embed {
      border: 1px solid var(--edge);
    }
    .embed-title {
      font-family: var(--serif);
      font-weight: 600;
    }
    span[data-clock] {
      padding: 0 0.35em;
      border-radius: 0.3em;
      background: var(--deep);
      font-weight: 600;
      -webkit-box-decoration-break: clone;
      box-decoration-break: clone;
    }
    .clues {
      padding-top: 0.5em;
      border-top: 1px solid var(--edge);
      font-family: var(--serif);
      list-style: '◆  ';
    }
  }
</style>
