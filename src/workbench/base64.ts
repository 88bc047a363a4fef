import { deflateSync, inflateSync, strFromU8 } from "fflate";

export function bytesOf(base64: string): Uint8Array {
  const text = atob(base64);
  return new Uint8Array(text.length).map((_, index) => text.charCodeAt(index));
}

/** A file as short text, which is all that a browser's storage takes. */
export function pack(bytes: Uint8Array): string {
  return btoa(strFromU8(deflateSync(bytes), true));
}

export function unpack(packed: string): Uint8Array {
  return inflateSync(bytesOf(packed));
}
