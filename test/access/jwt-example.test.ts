import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { exportJWK, generateKeyPair, SignJWT, UnsecuredJWT } from "jose";
import { expect, test } from "vitest";
import { Page, post, user } from "../support/agui.ts";
import { ROOT, TestApp } from "../support/app.ts";
import { replyingAgent } from "../cli/support.ts";

/** The manual's code block that begins with this file's name. */
function fromManual(file: string) {
  const blocks = readFileSync(join(ROOT, "docs/access.md"), "utf8").split(/```(?:ts)?\r?\n/);
  return { [file]: blocks.find((block) => block.startsWith(`// ${file}`)) };
}

test("the manual's JWT check and policy admit the right people, and nobody else", async () => {
  const [keys, otherKeys] = [await generateKeyPair("ES256"), await generateKeyPair("ES256")];
  const jwks = JSON.stringify({ keys: [await exportJWK(keys.publicKey)] });
  await using provider = createServer((_request, response) =>
    response.setHeader("connection", "close").end(jwks),
  );
  await once(provider.listen(0, "127.0.0.1"), "listening");
  const issuer = `http://127.0.0.1:${provider.address().port}`;

  await using app = new TestApp(
    {
      ...fromManual("src/auth.ts"),
      ...fromManual("src/thread-access.ts"),
      "src/app/chat/index.ts": replyingAgent('"Welcome"'),
    },
    { JWKS_URL: `${issuer}/jwks.json`, JWT_ISSUER: issuer, JWT_AUDIENCE: "my-app" },
  );
  const server = await app.serve();
  const url = `${server.url}/agui/chat`;

  const claims = {
    sub: "ada",
    iss: issuer,
    aud: "my-app",
    exp: Date.now() / 1000 + 3600,
    email: "ada@mail.test",
  };
  const sign = (changes = {}, key = keys.privateKey) =>
    new SignJWT({ ...claims, ...changes }).setProtectedHeader({ alg: "ES256" }).sign(key);
  const page = new Page(url, [], { headers: { authorization: `Bearer ${await sign()}` } });
  expect((await page.say("Hi")).text).toBe("Welcome");

  const statusFor = async (token, input = {}) => {
    const headers = token ? { authorization: `Bearer ${token}` } : {};
    return (await post(url, { threadId: page.threadId, messages: [user("Hi")], ...input }, { headers }))
      .status;
  };
  const badTokens = [
    undefined,
    "not.a.token",
    new UnsecuredJWT(claims).encode(),
    await sign({}, otherKeys.privateKey),
    await sign({ exp: 1 }),
    await sign({ exp: undefined }),
    await sign({ aud: "another-app" }),
    await sign({ iss: "another-issuer" }),
    await sign({ sub: undefined }),
  ];
  for (const token of badTokens) expect(await statusFor(token)).toBe(401);

  const support = await sign({ sub: "sam", role: "support" });
  expect(await statusFor(await sign({ sub: "bob" }))).toBe(403);
  expect(await statusFor(support)).toBe(200);
  expect(await statusFor(support, { resume: [{ interruptId: "any", status: "cancelled" }] })).toBe(403);

  await server.stop();
  expect(server.output).toContain("Run finished");
  expect(server.output).not.toMatch(/ada@mail|eyJ/);
});
