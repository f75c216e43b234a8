import { type McpOutput, ToolError } from "@b4run/sdk";
import type { CallToolResult, ContentBlock } from "@modelcontextprotocol/client";
import { redact } from "./redact.ts";
import type { Address } from "./transports.ts";

type Part = Exclude<McpOutput, string>[number];

/** Those that providers take. */
const IMAGE_TYPES = new Set(["image/png", "image/jpeg", "image/gif", "image/webp"]);

/** Throws a `ToolError` for a result that is an error. */
export function outputOf({ content, structuredContent, isError }: CallToolResult, from: Address): McpOutput {
  const parts = content.map(partOf).filter((part) => part.type !== "text" || part.text.trim() !== "");
  const texts = parts.flatMap((part) => (part.type === "text" ? [part.text] : []));
  // A server should give its structured content as text too, and not every one does.
  const text = texts.join("\n") || (structuredContent === undefined ? "" : JSON.stringify(structuredContent));
  if (isError) throw new ToolError(redact(text, from) || "The tool failed, and its server gave no reason.");
  if (texts.length === parts.length) return text;
  return texts.length === 0 && text ? [{ type: "text", text }, ...parts] : parts;
}

function partOf(block: ContentBlock): Part {
  const text = (value: string): Part => ({ type: "text", text: value });
  if (block.type === "text") return text(block.text);
  if (block.type === "resource_link") {
    const { name, uri, description } = block;
    return text(`[Resource "${name}" at ${uri}]${description ? ` ${description}` : ""}`);
  }
  if (block.type !== "resource") return mediaOf(block.data, block.mimeType);
  const { resource } = block;
  return "text" in resource
    ? text(`[Resource at ${resource.uri}]\n${resource.text}`)
    : mediaOf(resource.blob, resource.mimeType);
}

function mediaOf(value: string, mimeType = "binary data"): Part {
  return IMAGE_TYPES.has(mimeType)
    ? { type: "image", source: { type: "data", value, mimeType } }
    : { type: "text", text: `[Left out: ${Buffer.byteLength(value, "base64")} bytes of ${mimeType}.]` };
}
