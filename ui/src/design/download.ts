/** `content` is a file, or the address of one. With no name, the server's is used. */
export function download(content: Blob | string, name: string): void {
  const href = typeof content === "string" ? content : URL.createObjectURL(content);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  URL.revokeObjectURL(href);
}
