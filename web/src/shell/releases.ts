import { effect, signal } from "@preact/signals";
import { unsaved } from "../storage/kept";
import { isBusy } from "../task/task";

/** A new service worker drops the files of the old release, so the tab must move on too. Its games are stored. */
export function reloadOnNewRelease(): void {
  const workers = navigator.serviceWorker as ServiceWorkerContainer | undefined;
  let hasWorker = Boolean(workers?.controller);
  const isOld = signal(false);
  workers?.addEventListener("controllerchange", () => {
    isOld.value = hasWorker;
    hasWorker = true;
  });
  effect(() => {
    if (isOld.value && !isBusy.value && unsaved.value.length === 0) location.reload();
  });
}
