/** Whether whatever is marked `data-secret` is hidden from someone looking over the GM's shoulder. */
export const secrets = $state({ covered: false });
