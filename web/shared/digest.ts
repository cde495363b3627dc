/** A short name for some content, to tell it from other content. It keeps nothing secret. */
export function digest(content: string): string {
  let [one, other] = [0x811c9dc5, content.length];
  for (let at = 0; at < content.length; at++) {
    one = Math.imul(one ^ content.charCodeAt(at), 0x01000193);
    other = Math.imul(other ^ (one >>> 11), 0x5bd1e995);
  }
  return `${(one >>> 0).toString(36)}-${(other >>> 0).toString(36)}`;
}
