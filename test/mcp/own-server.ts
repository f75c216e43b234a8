// A small MCP server that can misbehave. It is written on JSON-RPC alone, as an SDK would not let it.
const object = { type: "object" };
const text = (value) => ({ content: [{ type: "text", text: value }] });
const nested = (levels) => (levels === 0 ? object : { ...object, properties: { in: nested(levels - 1) } });

export const TOOLS = ["whoami", "hang", "die", "flood", "fail", "refuse", "garble"].map((name) => ({
  name,
  inputSchema: object,
}));

export const UNUSABLE = [
  { name: "has space", inputSchema: object },
  { name: "x".repeat(64), inputSchema: object },
  { name: "no_schema" },
  { name: "of_a_string", inputSchema: { type: "string" } },
  { name: "bad_type", inputSchema: { ...object, properties: { a: { type: "banana" } } } },
  { name: "remote_ref", inputSchema: { ...object, properties: { a: { $ref: "other.json" } } } },
  { name: "deep", inputSchema: nested(40) },
  { name: "wordy", description: "x".repeat(40_000), inputSchema: object },
  null,
];

/** `peer` is the transport: it has `send`, `die` and `who`, and may have its own `tools`. */
export function serve({ id, method, params }, peer) {
  const reply = (result) => peer.send({ jsonrpc: "2.0", id, result });
  const refuse = (code, message) => peer.send({ jsonrpc: "2.0", id, error: { code, message } });
  if (method === "initialize") {
    const serverInfo = { name: "own", version: "1" };
    return reply({ protocolVersion: params.protocolVersion, capabilities: { tools: {} }, serverInfo });
  }
  if (method === "tools/list") {
    const tools = peer.tools ?? TOOLS;
    return reply(params?.cursor ? { tools: tools.slice(2) } : { tools: tools.slice(0, 2), nextCursor: "2" });
  }
  if (method !== "tools/call") return refuse(-32_601, "Method not found");

  const calls = {
    hang() {},
    die: () => peer.die(),
    flood: () => reply(text("x".repeat(params.arguments.bytes))),
    fail: () => reply({ ...text("No account 4111"), isError: true }),
    refuse: () => refuse(-32_602, "Not on Sundays"),
    garble: () => reply({ content: "not a list" }),
  };
  return (calls[params.name] ?? (() => reply(text(peer.who))))();
}
