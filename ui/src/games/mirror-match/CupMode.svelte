<!-- Chooses between a real cup and cards, and the laptop or phones. -->
<script lang="ts">
  import Choice from '$ui/components/controls/Choice.svelte';
  import type { StepProps } from './game';

  const { game, play, hasPhone, real }: StepProps & { real: string } = $props();

  const phones = $derived(game.characters.some(({ player }) => hasPhone(player.id)));
</script>

<Choice
  label="How the table does it"
  options={[
    [true, real],
    [false, phones ? 'Phones' : 'Pass the laptop'],
  ]}
  value={game.settings.real_cup}
  choose={(real_cup) => play({ type: 'set_settings', settings: { ...game.settings, real_cup } })}
/>
