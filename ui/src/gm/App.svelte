<!-- The GM's window. It provides the contexts that last as long as the window does. -->
<script lang="ts">
  import StrayNotice from '$ui/components/text/StrayNotice.svelte';
  import CurrentScreen from './CurrentScreen.svelte';
  import Notice from './Notice.svelte';
  import SlowWork from './screens/campaign/SlowWork.svelte';
  import { untrack } from 'svelte';
  import type { Backend } from '$ui/lib/backend';
  import { EDITOR } from '$ui/lib/browser/controls';
  import { afterPaint } from '$ui/lib/browser/paint';
  import { ignoreSecondPresses } from '$ui/lib/browser/secondPress';
  import { provideBackend } from '$ui/lib/contexts/backend';
  import { provideOpenDialogs } from '$ui/lib/contexts/dialogs';
  import { provideFaceReader } from '$ui/lib/contexts/faceReader';
  import { providePictureAddress } from '$ui/lib/contexts/pictures';
  import { provideKeyboard } from '$ui/lib/keys/keyboard';
  import { Bookmark, provideBookmark } from './state/bookmark';
  import { Desk, provideDesk } from './state/desk.svelte';
  import { Phones, providePhones } from './state/phones.svelte';
  import { screenKey } from './state/screenKey';
  import { provideTasks, Tasks } from './state/tasks.svelte';

  const props: { backend: Backend } = $props();

  const backend = provideBackend(untrack(() => props.backend));
  ignoreSecondPresses();
  const desk = provideDesk(new Desk(backend));
  providePhones(new Phones(backend, desk));
  provideTasks(new Tasks(backend));
  provideOpenDialogs();
  provideBookmark(new Bookmark());
  providePictureAddress((id) => backend.pictures + id);
  provideFaceReader((query) => backend.lookUp(query).catch(() => undefined));
  const keyboard = provideKeyboard(desk);

  // A subscription cannot be ended, so the window subscribes once and forwards to each screen.
  let screen = $state<CurrentScreen>();
  void backend.watchMenu((command) => command && screen?.perform(command));
  void backend.watchDrops((paths) => screen?.drop(paths));

  $effect.pre(() => void (document.documentElement.dataset.theme = desk.preferences.theme));

  // The benchmark reads this mark, which is set once the first screen has been painted.
  const hasView = $derived(!!desk.view);
  $effect.pre(() => {
    if (hasView) afterPaint(() => performance.mark('usable'));
  });

  /** Hides the browser's menu, with its "Reload" and "Back", except in text fields. */
  function oncontextmenu(event: MouseEvent): void {
    if (!(event.target instanceof Element && event.target.closest(`input, textarea, ${EDITOR}`)))
      event.preventDefault();
  }
</script>

<svelte:window {oncontextmenu} />
<svelte:body
  {@attach (body) => void (body.dataset.busy = String(keyboard.busy || desk.fileWork.size > 0))}
/>

{#key screenKey(desk.view)}<CurrentScreen bind:this={screen} />{/key}
{#if desk.campaign}<SlowWork />{/if}
<Notice />
<StrayNotice />
