import { create } from "zustand";

/** How the last action went, where the picture does not say it. */
export const useNotice = create<{ text?: string; failed?: boolean; running: number }>(() => ({ running: 0 }));

export const dismiss = () => useNotice.setState({ text: undefined });

/** An action that never throws: what it returns, or why it failed, becomes the notice. */
export function noticed<Arguments extends unknown[]>(action: (...given: Arguments) => Promise<string | void>) {
  return async (...given: Arguments): Promise<void> => {
    useNotice.setState(({ running }) => ({ text: undefined, running: running + 1 }));
    const outcome = await action(...given).then(
      (text) => ({ text: text ?? undefined, failed: false }),
      (error: Error) => ({ text: error.message, failed: true }),
    );
    useNotice.setState(({ running }) => ({ ...outcome, running: running - 1 }));
  };
}
