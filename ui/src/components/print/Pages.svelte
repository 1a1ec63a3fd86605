<!-- Pages of 7 by 9.6 inches, which both A4 and Letter have room for. -->
<script lang="ts">
  import { wholeWords } from '$ui/components/layout/wholeWords';
  import type { PrintedPage } from './printable';

  const { pages, onPaper = false }: { pages: PrintedPage[]; onPaper?: boolean } = $props();
</script>

{#each pages as { Content, props }, number (number)}
  <section class="paper leaf" {@attach wholeWords}><Content {...props} {onPaper} /></section>
{/each}

<style>
  .leaf {
    --paper: white;
    --empty: #eee;
    width: 7in;
    margin: 0 auto;
    box-shadow: none;
    -webkit-print-color-adjust: exact;
    print-color-adjust: exact;
  }
  .leaf + .leaf {
    break-before: page;
  }
  .leaf :global(.card) {
    box-shadow: none;
  }
</style>
