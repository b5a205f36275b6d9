/** Options of `startInspector`. */
export interface InspectorOptions {
  /** The bearer token that every request must carry, or `true` to have one made. Off loopback there always is one. */
  token?: string | boolean;
  /** Further names that a request's `Host` may have, such as a container's or a tunnel's. */
  hosts?: readonly string[];
}
