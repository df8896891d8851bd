/** Gathers what one of clang's programs writes to a stream, as text. */
export function collector() {
  const decoder = new TextDecoder();
  const gathered = {
    text: "",
    /** @param {Uint8Array | null} bytes null for a flush */
    write(bytes) {
      if (bytes) gathered.text += decoder.decode(bytes, { stream: true });
    },
  };
  return gathered;
}
