/** Who is at the other end of a connection. Linux lists every TCP socket with its owner; elsewhere it is not known. */
import { readFile } from "node:fs/promises";
import { type Socket, SocketAddress } from "node:net";
import { endianness } from "node:os";

const LISTENING = "0A";
/** The table is read in pieces, and a row can be missed while others come and go. */
const READS = 3;

/**
 * The user id of the process that opened a connection; `"unlisted"` if it is on another machine or has already let go
 * of its socket; `"unknown"` if the system does not say.
 */
export async function ownerOf(socket: Socket, serverPort: number): Promise<number | "unlisted" | "unknown"> {
  if (process.platform !== "linux") return "unknown";
  const { remoteAddress, remotePort, localAddress } = socket;
  let listed = false;
  for (let reads = 0; reads < READS; reads++) {
    const tables = await Promise.all(["tcp", "tcp6"].map(readTable));
    for (const row of tables.join("\n").split("\n")) {
      if (!row.includes(portText(serverPort))) continue;
      const [, local, remote, state, , , , owner, , inode] = row.trim().split(/\s+/);
      // A system that hides even our own listener, as some sandboxes do, tells us nothing.
      listed ||= state === LISTENING;
      // A socket that its process has closed has no inode, and is listed as root's.
      if (
        inode !== "0" &&
        isEndpoint(local, remoteAddress, remotePort) &&
        isEndpoint(remote, localAddress, serverPort)
      ) {
        return Number(owner);
      }
    }
  }
  return listed ? "unlisted" : "unknown";
}

/** A table that is absent or forbidden is empty. Any other failure must not pass for that. */
function readTable(name: string): Promise<string> {
  return readFile(`/proc/net/${name}`, "latin1").catch((error: NodeJS.ErrnoException) => {
    if (error.code === "ENOENT" || error.code === "EACCES") return "";
    throw error;
  });
}

function portText(port: number): string {
  return `:${port.toString(16).toUpperCase().padStart(4, "0")}`;
}

/** Whether a field such as `0100007F:1F40` is this address and port. */
function isEndpoint(field: string, address: string | undefined, port: number | undefined): boolean {
  if (!address || !port || !field.endsWith(portText(port))) return false;
  const bytes = Buffer.from(field.slice(0, -5), "hex");
  if (endianness() === "LE") bytes.swap32();
  const groups = bytes.toString("hex").replace(/.{4}(?!$)/g, "$&:");
  const listed = bytes.length === 4 ? bytes.join(".") : new SocketAddress({ address: groups, family: "ipv6" }).address;
  const bare = (text: string): string => text.replace(/^::ffff:|%.*$/g, "");
  return bare(listed) === bare(address);
}
