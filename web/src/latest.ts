/**
 * Gives a function that starts `work`. Calls that come while it runs are met by one more run
 * afterwards, so slow work never falls behind.
 */
export function runLatest(work: () => Promise<void>): () => void {
  let calls = 0;
  let isRunning = false;
  const run = async () => {
    isRunning = true;
    try {
      let met;
      do {
        met = calls;
        await work();
      } while (met !== calls);
    } finally {
      isRunning = false;
    }
  };
  return () => {
    calls += 1;
    if (!isRunning) void run();
  };
}
