/**
 * Gives a function that starts `work`. Calls that come while it runs are met by one more run
 * afterwards, so slow work never falls behind.
 */
export function runLatest(work: () => Promise<void>): () => void {
  let calls = 0;
  const run = () => {
    if (++calls > 1) return;
    void work().finally(() => {
      const isWanted = calls > 1;
      calls = 0;
      if (isWanted) run();
    });
  };
  return run;
}
