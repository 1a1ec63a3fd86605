<!-- Whose story it is: their name, a word about them and their INSTITUTION. -->
<script lang="ts">
  import type { CharacterView } from '$ui/protocol';
  import InstitutionCard from './InstitutionCard.svelte';
  import { caption, nameOf } from './slides';

  interface Props {
    character: CharacterView;
    eyebrow: string;
    about?: string;
    /** Who plays them, if not their own player. */
    credit?: string;
  }
  const { character, eyebrow, about = '', credit }: Props = $props();
  const { institution } = $derived(character);
  const name = $derived(nameOf(character));
</script>

<div class="stack">
  <p class="eyebrow spare">{eyebrow}</p>
  <p class={['serif name', { long: name.length > 16 }]} dir="auto">{name}</p>
  {#if caption(about)}<p class="serif about spare" dir="auto">{about}</p>{/if}
  {#if credit}<p class="muted">{credit}</p>{/if}
</div>
{#if institution.high || institution.low}<InstitutionCard poles={institution} />{/if}

<style>
  .stack {
    gap: 0.15em;
    text-wrap: balance;
  }
  .name {
    font-size: calc(1em + 2.1em * var(--grand));
    line-height: 1.1;
  }
  .long {
    font-size: calc(1em + 0.9em * var(--grand));
  }
  .about {
    font-size: calc(1em + 0.2em * var(--grand));
    font-weight: 400;
  }
</style>
