import { createHash, randomBytes, timingSafeEqual } from "node:crypto";
import type { IncomingMessage } from "node:http";
import { isIP, isIPv4, type Socket } from "node:net";
import { hostname as machineName } from "node:os";
import { HttpError } from "./http.ts";
import type { InspectorOptions } from "./options.ts";
import { ownerOf } from "./peer.ts";

/** Decides who may use an inspector. Anyone it admits can read the screen and type as the user. */
export class Guard {
  readonly token: string | undefined;
  private readonly loopback: boolean;
  private readonly hosts: string[];
  private readonly owners = new WeakMap<Socket, ReturnType<typeof ownerOf>>();

  constructor(hostname: string, { token, hosts = [] }: InspectorOptions) {
    if (typeof token === "string" && !/^[!-~]+$/.test(token)) {
      throw new TypeError("A token is printable ASCII with no spaces, and not empty. Write true to have one made.");
    }
    this.loopback = isLoopback(hostname.toLowerCase());
    if (typeof token === "string") this.token = token;
    else this.token = token || !this.loopback ? randomBytes(24).toString("base64url") : undefined;
    this.hosts = [...hosts, ...(this.loopback ? [] : [hostname, machineName()])].map((name) => name.toLowerCase());
  }

  /** Throws an {@link HttpError} unless the request may be answered. */
  async admit(request: IncomingMessage, url: URL, port: number): Promise<void> {
    this.checkSite(request);
    this.checkToken(request, url);
    const { socket } = request;
    if (!this.owners.has(socket)) this.owners.set(socket, ownerOf(socket, port));
    const owner = await this.owners.get(socket);
    if (owner === "unknown" || owner === 0 || owner === process.geteuid?.()) return;
    // A client on another machine has no account here, and has passed the check of the token.
    if (owner === "unlisted" && !this.loopback) return;
    throw new HttpError(403, "The inspector answers only the user who runs the app, and root.");
  }

  private checkSite({ headers }: IncomingMessage): void {
    const host = headers.host?.toLowerCase() ?? "";
    const name = host.replace(/:\d+$/, "").replace(/^\[(.*)\]$/, "$1");
    // A site can point its own name at this machine, but cannot make a browser send another's name or an address.
    if (!(isLoopback(name) || this.hosts.includes(name) || (!this.loopback && isIP(name)))) {
      throw new HttpError(403, "That Host is not the inspector's. Use its address, or add the name to options.hosts.");
    }
    const { origin, "sec-fetch-site": site = "none" } = headers;
    const ownOrigin = origin === undefined || origin === `http://${host}` || origin === `https://${host}`;
    if (!ownOrigin || (site !== "none" && site !== "same-origin")) {
      throw new HttpError(403, "The inspector refuses requests from another Origin or site. Type its address instead.");
    }
  }

  private checkToken({ headers }: IncomingMessage, url: URL): void {
    if (this.token === undefined) return;
    // An address bar can send no header, so the page alone may be asked for with the token in its address.
    const inAddress = url.pathname === "/" ? url.searchParams.get("token") : null;
    const given = /^Bearer +(\S+)$/i.exec(headers.authorization ?? "")?.[1] ?? inAddress ?? "";
    const digest = (text: string): Buffer => createHash("sha256").update(text).digest();
    if (timingSafeEqual(digest(given), digest(this.token))) return;
    throw new HttpError(
      401,
      'The token is missing or wrong. Send "Authorization: Bearer TOKEN", or open /?token=TOKEN.',
      {
        "WWW-Authenticate": "Bearer",
      },
    );
  }
}

function isLoopback(name: string): boolean {
  return name === "localhost" || name === "::1" || (isIPv4(name) && name.startsWith("127."));
}
