<!-- The character's own name, which the GM or its player may write. -->
<script lang="ts">
  import type { CharacterView } from '$ui/protocol';
  import Field from '$ui/components/controls/Field.svelte';
  import type { StepProps } from './game';

  const { character, play }: { character: CharacterView; play: StepProps['play'] } = $props();

  const player = $derived(character.player.id);
</script>

<Field
  label="The character’s name"
  placeholder="Name (public)"
  value={character.name}
  commit={(name, typing) => play({ type: 'name_character', player, name }, typing)}
/>
