export const figure = (value: number, decimals = 0) =>
  value.toLocaleString("en", { minimumFractionDigits: decimals, maximumFractionDigits: 6 });

export const counted = (count: number, noun: string) => `${figure(count)} ${noun}${count === 1 ? "" : "s"}`;

export const spaced = (name: string) => name.replaceAll("_", " ");

export const capitalised = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);
