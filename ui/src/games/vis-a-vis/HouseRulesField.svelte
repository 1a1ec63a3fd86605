<script lang="ts">
  import type { VisAVisMove } from '$ui/protocol';
  import Field from '$ui/components/controls/Field.svelte';
  import type { Play } from '$ui/games/kit/game';

  const { text, play }: { text: string; play: Play<VisAVisMove> } = $props();
</script>

<Field
  rows={2}
  lines
  label="House rules"
  placeholder="House rules, which everyone can read during play"
  value={text}
  commit={(text, typing) => play({ type: 'set_house_rules', text }, typing)}
/>
