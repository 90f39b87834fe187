const MILLISECONDS = new Intl.NumberFormat("en", { maximumFractionDigits: 1 });
const COST = new Intl.NumberFormat("en", { maximumSignificantDigits: 3 });

export function duration(ms: number): string {
  return ms < 1000 ? `${MILLISECONDS.format(ms)} ms` : `${(ms / 1000).toFixed(2)} s`;
}

/** A model without a price costs something, so null is not shown as nought. */
export const cost = (amount: number | null) => (amount === null ? "unknown" : COST.format(amount));
