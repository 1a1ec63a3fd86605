<!-- A note's HTML, which Rust rendered from Markdown. No other raw HTML reaches a page. -->
<script lang="ts">
  import { usePictureAddress } from '$ui/lib/contexts/pictures';

  const { html }: { html: string } = $props();
  const pictureAddress = usePictureAddress();

  const located = $derived(
    html.replaceAll('<img src="picture:', `<img src="${pictureAddress('')}`),
  );
</script>

<!-- eslint-disable-next-line svelte/no-at-html-tags -->
<div dir="auto">{@html located}</div>

<style>
  div {
    text-align: start;
  }
  div > :global(* + *) {
    margin-top: 0.7em;
  }
  div :global {
    h1 {
      font-size: 1.4em;
    }
    h2 {
      font-size: 1.2em;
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
    table {
      border-collapse: collapse;
    }
    td,
    th {
      padding: 0.15em 0.6em;
      border-bottom: 1px solid var(--edge);
      text-align: start;
    }
    img {
      display: block;
      max-width: 100%;
      max-height: var(--picture, 24em);
      margin: auto;
      border-radius: 0.3em;
    }
  }
</style>
